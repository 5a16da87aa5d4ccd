import { launchChromium } from '@breakroom/testing/browsers';
import { ADMIN_TOKEN, startBreakroom } from '@breakroom/testing/site';
import type { Page } from 'playwright-core';
import { cleanups, openPage, playForPoints } from './site';

const using = cleanups();

/** Tabs to the control whose name matches, checks that its focus shows, and presses a key on it. */
async function use(page: Page, name: RegExp, key = 'Enter') {
  for (let tabs = 0; tabs < 80; tabs++) {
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
    if (name.test(focused.name)) {
      expect(focused).toMatchObject({ isMarked: true });
      return page.keyboard.press(key, { delay: 50 });
    }
    await page.keyboard.press('Tab', { delay: 25 });
  }
  throw new Error(`Tab does not reach ${name}.`);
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
  await use(page, /Full leaderboard/);
  await use(page, /All runs/);
  await use(page, /Watch Ada/);
  await use(page, /Position/, 'End');
  await page.getByText(/^(\d+) \/ \1$/).waitFor();

  await page.goto(`${site.url}admin`);
  await use(page, /Admin token/, 'Home');
  await page.keyboard.type(`${ADMIN_TOKEN}\n`);
  await use(page, /Remove Ada/);
  await use(page, /Remove this entry/);
  await page.getByText('No entries match').waitFor();
  expect((await site.callApi('export')).scores).toEqual([]);
});

it('shops, opens the deck and fights by keyboard alone, with the battle told in words', async () => {
  const { page } = await openLobby();
  await use(page, /Play\s+Finger/);
  await use(page, /^Shop/);
  await use(page, /Draw 10/);
  await use(page, /^Close/);
  await use(page, /^Deck/);
  await use(page, /Tackle/, 'Space');
  await use(page, /^Close/);
  await use(page, /^Easy/);
  await page.waitForSelector('br-hand', { timeout: 20_000 });
  await use(page, /^1\s/);
  await page.getByRole('log').getByText('Nubi wags').first().waitFor();

  expect(await page.locator('main').ariaSnapshot()).toMatch(/meter "Nubi[^]*meter "Burr[^]*log /);
});
