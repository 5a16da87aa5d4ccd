import { playJourney, playRush, savedRunText } from '@breakroom/testing';
import { ADMIN_TOKEN, startBreakroom } from '@breakroom/testing/site';
import type { Page } from 'playwright-core';
import { button, cleanups, eventually, playForPoints, sharedBrowser, withSaves } from './site';

const newVisitor = sharedBrowser();
const using = cleanups();

/** Tabs to the control whose name matches, checks that its focus shows, and presses a key on it. */
async function use(page: Page, name: RegExp, key = 'Enter') {
  await eventually(async () => {
    const focused = await page.evaluate(() => {
      const element = document.activeElement as HTMLInputElement;
      const label = element.labels?.[0];
      return {
        name: element.tabIndex < 0 ? '' : (element.ariaLabel ?? (label ?? element).innerText),
        isMarked: [element, label ?? element].some(
          (one) => getComputedStyle(one).outlineStyle !== 'none',
        ),
      };
    });
    if (!name.test(focused.name)) await page.keyboard.press('Tab');
    expect(focused).toEqual({ name: expect.stringMatching(name), isMarked: true });
  });
  await page.keyboard.press(key, { delay: 50 });
}

/** A dialog moves the focus as it comes and goes, so wait for that before tabbing on. */
const untilDialogHasFocus = (page: Page) => page.waitForSelector('[role=dialog]:focus-within');
async function closeDialog(page: Page) {
  await use(page, /^Close/);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function openLobby() {
  const site = await using(startBreakroom(), 'dispose');
  const { page } = await newVisitor();
  await page.goto(site.url);
  return { page, site };
}

it('plays, posts, watches and removes a score by keyboard alone', async () => {
  const { page, site } = await openLobby();
  await use(page, /Play\s+2048\s*$/);
  await playForPoints(page, '2048');
  await use(page, /Post my score/);
  await page.waitForSelector('input:focus');
  await page.keyboard.type('Ada\n');
  await page.waitForSelector('.outcome:focus');
  await use(page, /Full leaderboard/);
  await use(page, /All runs/);
  await page.getByRole('button', { name: 'All runs', pressed: true }).waitFor();
  await use(page, /Watch Ada/);
  await use(page, /Position/, 'End');
  await page.getByText(/^(\d+) \/ \1$/).waitFor();

  await page.goto(`${site.url}admin`);
  await use(page, /Admin token/, 'Home');
  await page.keyboard.type(`${ADMIN_TOKEN}\n`);
  await use(page, /^\s*Players/);
  await use(page, /^Hide\s+Ada/);
  // A second press of one button at once would be taken for a slip.
  await page.waitForTimeout(300);
  await use(page, /^Show\s+Ada/);
  await page.getByRole('button', { name: /^Hide/ }).waitFor();
  await use(page, /^Entries/);
  await use(page, /Remove Ada/);
  await untilDialogHasFocus(page);
  await use(page, /Remove this entry/);
  await page.getByText('No entries match').waitFor();
  expect((await site.callApi('export')).scores).toEqual([]);
});

it('shops, opens the deck and fights by keyboard alone, with the battle told in words', async () => {
  const { page } = await openLobby();
  await use(page, /Play\s+Finger Wag Battle/);
  await page.waitForSelector('br-lobby-screen:focus');
  await use(page, /^Shop/);
  await untilDialogHasFocus(page);
  await use(page, /Draw 10/);
  await closeDialog(page);
  await use(page, /^Deck/);
  await untilDialogHasFocus(page);
  await use(page, /Tackle/, 'Space');
  await page.keyboard.press('Escape');
  await page.getByText('Close again').waitFor();
  await closeDialog(page);
  await use(page, /^Easy/);
  await page.waitForSelector('br-hand');
  await use(page, /^1\s/);
  await page.getByRole('log').getByText('Nubi wags').first().waitFor();

  expect(await page.locator('main').ariaSnapshot()).toMatch(/meter "Nubi[^]*meter "Burr[^]*log /);
});

it.each(['brick-breaker', 'brick-rush'])("presses %s's own buttons with Enter", async (game) => {
  const { page, site } = await openLobby();
  await page.goto(site.url + game);
  await use(page, /^Top 10/);
  await untilDialogHasFocus(page);
  await closeDialog(page);
  await use(page, /^Start/);
  await eventually(async () => expect(await button(page, 'Pause').count()).toBe(1));
});

/** Tabs around the page or its dialog, and names the controls that never showed the focus. */
async function missedByTab(page: Page) {
  const controls = await page.evaluateHandle(() => {
    const scope = document.querySelector('[role=dialog]') ?? document;
    const all = scope.querySelectorAll<HTMLElement>('a[href], button, input, select, summary');
    return new Set(
      [...all].filter(
        (one) =>
          one.tabIndex >= 0 &&
          one.checkVisibility({ visibilityProperty: true }) &&
          !one.matches(':disabled, [inert] *, [type=radio]:not(:checked)'),
      ),
    );
  });
  const count = await controls.evaluate(({ size }) => size);
  expect(count).toBeGreaterThan(1);
  // A date field has four stops.
  for (let step = 0; step < count + 12; step++) {
    await page.keyboard.press('Tab');
    await controls.evaluate((left) => {
      const focused = document.activeElement as HTMLInputElement;
      const marks = [focused, focused.labels?.[0] ?? focused];
      if (marks.some((one) => getComputedStyle(one).outlineStyle !== 'none')) left.delete(focused);
    });
  }
  return controls.evaluate((left) => [...left].map(({ outerHTML }) => outerHTML));
}

it('reaches every control of each mode, the editor, the cup and the admin tools', async () => {
  const { page, site } = await openLobby();
  await withSaves(page, {
    'run:brick-rush': savedRunText(playRush(1, { until: ({ phase }) => phase === 'clear' }).run),
    'run:finger-wag-journey': savedRunText(
      playJourney(3, { until: ({ phase }) => phase.kind === 'reward' }).run,
    ),
  });
  const missed = [];
  for (const [path, shown] of [
    ['', 'br-cup-cards h2'],
    ['brick-breaker', 'br-action-bar'],
    ['2048-5x5', 'br-tile'],
    ['finger-wag', 'br-lobby-screen'],
    ['brick-rush', '.cards [aria-disabled=false]'],
    ['brick-rush/daily', 'br-try-intro input'],
    ['brick-rush/editor', 'br-paint-grid'],
    ['finger-wag-journey', 'br-reward-choice'],
    ['finger-wag-journey/daily?play=warm-up', 'br-rival-choice'],
    ['cups', '.sheet li'],
    ['cups/week', '.sheet h1'],
  ] as const) {
    await page.goto(site.url + path, { waitUntil: 'networkidle' });
    await page.waitForSelector(shown);
    missed.push(...(await missedByTab(page)));
  }

  await page.goto(`${site.url}admin`);
  await page.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await page.keyboard.press('Enter');
  for (const [tool, shown] of [
    [3, 'br-tournament-list form'],
    [5, 'br-file-tools'],
  ] as const) {
    await page.locator('br-admin-tools .switch button').nth(tool).press('Enter');
    await page.waitForSelector(shown);
    missed.push(...(await missedByTab(page)));
  }
  expect(missed).toEqual([]);
});
