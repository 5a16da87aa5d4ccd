import { launchChromium } from '@breakroom/testing/browsers';
import { ADMIN_TOKEN, startBreakroom } from '@breakroom/testing/site';
import type { Page } from 'playwright-core';
import { cleanups, eventually, openPage, playForPoints } from './site';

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
  const { page } = await openPage(await using(launchChromium(), 'close'));
  await page.goto(site.url);
  return { page, site };
}

it('plays, posts, watches and removes a score by keyboard alone', async () => {
  const { page, site } = await openLobby();
  await use(page, /Play\s+2048/);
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
  await use(page, /Play\s+Finger/);
  await use(page, /^Shop/);
  await untilDialogHasFocus(page);
  await use(page, /Draw 10/);
  await closeDialog(page);
  await use(page, /^Deck/);
  await untilDialogHasFocus(page);
  await use(page, /Tackle/, 'Space');
  await closeDialog(page);
  await use(page, /^Easy/);
  await page.waitForSelector('br-hand', { timeout: 20_000 });
  await use(page, /^1\s/);
  await page.getByRole('log').getByText('Nubi wags').first().waitFor();

  expect(await page.locator('main').ariaSnapshot()).toMatch(/meter "Nubi[^]*meter "Burr[^]*log /);
});
