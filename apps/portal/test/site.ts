import { GAUNTLET_RUNS, numberedSeed, playRush, playTicks, savedRunText } from '@breakroom/testing';
import { launchLeanChromium } from '@breakroom/testing/browsers';
import { startBreakroom, type Breakroom } from '@breakroom/testing/site';
import { setTimeout } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

export const GAME_IDS = ['2048', 'brick-breaker', 'finger-wag', 'brick-rush', 'finger-wag-journey'];
/** Firefox reports this for any request, such as an icon's, that is cancelled by leaving its page. */
const CANCELLED_READ = /^Failed to load \S+ A ServiceWorker intercepted the request/;
/** As long as Playwright's own waits: enough for a busy machine, and short of a board's refresh. */
const PATIENCE_MS = 30_000;

/** Ends, after each test and in reverse, whatever was started for it. */
export function cleanups() {
  const tasks: (() => unknown)[] = [];
  afterEach(async () => {
    for (const task of tasks.splice(0).reverse()) await task();
  });
  return async <Thing extends object>(starting: Promise<Thing>, end: keyof Thing) => {
    const thing = await starting;
    tasks.push(() => (thing[end] as () => unknown)());
    return thing;
  };
}

/** A page in English, and whatever it throws or is refused by its security policy. */
export async function openPage(browser: Browser, options: BrowserContextOptions = {}) {
  const page = await (await browser.newContext({ locale: 'en', ...options })).newPage();
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => {
    if (!CANCELLED_READ.test(message)) faults.push(message);
  });
  page.on('console', (message) => {
    if (/Content.Security.Policy|^ERROR/.test(message.text())) faults.push(message.text());
  });
  return { page, faults };
}

/** A page is drawn a moment after what changed it, so one reading of it proves nothing. */
export async function eventually(check: () => unknown) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(50)) {
    try {
      return await check();
    } catch {
      // Only the last attempt's failure is reported.
    }
  }
  return check();
}

/** Turn games save before they draw, so this is never behind the player's keys. */
export const savedRun = (page: Page, game: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)!), `breakroom:run:${game}`);

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const WITH_WORKER = { serviceWorkers: 'allow' } as const;

/** Saves that are there from the first visit on, and that the page may then change. */
export const withSaves = (page: Page, saves: Record<string, string>) =>
  page.context().addInitScript((texts) => {
    for (const [key, text] of Object.entries(texts))
      localStorage.setItem(`breakroom:${key}`, localStorage.getItem(`breakroom:${key}`) ?? text);
  }, saves);

export const INSTANT_GAUNTLET = {
  'run:finger-wag': savedRunText({ ...GAUNTLET_RUNS[2]!, inputs: '' }),
  'finger-wag:settings': '{"version":1,"speed":"instant","isInGauntlet":true}',
};

/** One browser for a whole file. Each page is a fresh visitor, who leaves when the test ends. */
export function sharedBrowser(...args: string[]) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchLeanChromium(...args);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => browser.close());
  // A service worker takes over some seconds in, and from then on `page.route` misses requests.
  return (options?: BrowserContextOptions) =>
    openPage(browser, { serviceWorkers: 'block', ...options });
}

/** One server and one browser for a whole file, and a fresh visitor for each test. */
export function sharedSite() {
  const newVisitor = sharedBrowser();
  let site: Breakroom;
  beforeAll(async () => {
    site = await startBreakroom(['--rate-limit', '0']);
  });
  afterAll(() => site.dispose());
  return {
    newVisitor,
    site: () => site,
    async visit(path: string, saves = {}, options: BrowserContextOptions = {}) {
      const { page } = await newVisitor(options);
      await withSaves(page, saves);
      await page.goto(site.url + path);
      return page;
    },
  };
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name }).first();

/** Plays the game that is on the page by keyboard, until it has a score to post. */
export async function playForPoints(page: Page, game: string) {
  const canPost = () => page.locator('button[brPostButton][aria-disabled=false]').count();
  if (game === '2048') {
    await page.waitForSelector('br-tile');
    while (!(await canPost())) for (const key of 'asdw') await page.keyboard.press(key);
  } else if (game.startsWith('brick')) {
    await button(page, 'Start').click();
    // A serve may only crack a brick and be lost. In about one game of Rush in 14, every serve is.
    while (!(await page.locator('.score dd', { hasText: /[1-9]/ }).count())) {
      if (await button(page, 'Restart').isVisible()) await button(page, 'Restart').click();
      await page.keyboard.press('Space', { delay: 200 });
    }
    await page.keyboard.press('p');
    await button(page, 'Resume').waitFor();
  } else if (game === 'finger-wag-journey') {
    // A defeat scores too, once any damage is done.
    await page.waitForSelector('br-rival-choice');
    while ((await page.locator('br-tool-bar [data-repeats]').innerText()) !== 'Instant')
      await button(page, /^Speed/).click({ delay: 100 });
    while (!(await canPost())) {
      const attack = page.locator('br-hand button', { hasText: 'damage' });
      const any = page.locator(':is(br-hand, .choice, .result) button');
      await ((await attack.count()) ? attack : any).first().click();
      await page.waitForTimeout(400);
    }
  } else {
    // A Gauntlet that is known to be won, as a returning player would have it saved.
    const { seed, inputs } = GAUNTLET_RUNS[2]!;
    await button(page, 'Gauntlet').waitFor();
    await page.evaluate(
      (text) => localStorage.setItem('breakroom:run:finger-wag', text),
      savedRunText({ seed, inputs: '' }),
    );
    await page.reload();
    await button(page, 'Gauntlet').click();
    while (!(await canPost())) {
      const next = inputs[(await savedRun(page, game)).inputs.length];
      // A key that comes during an effect, or in a burst after one, skips and does not pick.
      if (await page.locator('br-hand').count()) await page.waitForTimeout(400);
      await page.keyboard.press(String(Number(next) + 1), { delay: 50 });
    }
  }
}

/** Plays a whole game of Rush, which must be on the page, in which each of the seven items is caught. */
export async function playEveryItem(page: Page) {
  for (let seed = 0; ; seed++) {
    const caught = new Set();
    const { run, inputs } = playRush(seed, {
      onEvent: (event) => 'item' in event && caught.add(event.item),
    });
    if (caught.size < 7) continue;
    await button(page, 'Start').waitFor();
    const text = savedRunText({ seed: run.seed, inputs: 'RushAAAA' });
    await page.evaluate((text) => localStorage.setItem('breakroom:run:brick-rush', text), text);
    await page.reload();
    await button(page, 'Start').waitFor();
    await page.evaluate(playTicks, inputs);
    // The page gets its own clock back.
    await page.reload();
    return run;
  }
}

export async function post(page: Page, name: string) {
  await button(page, 'Post my score').click();
  // A player who is known is not asked for their name.
  await page.waitForSelector('br-name-form, .outcome');
  if (await page.getByLabel('Your name').count()) {
    await page.getByLabel('Your name').fill(name);
    await page.keyboard.press('Enter');
  }
  const outcome = await page.locator('.outcome', { hasText: /\S/ }).innerText();
  await button(page, 'Done').click();
  return outcome;
}

/** Goes past the word before a daily try, with a name if one is asked for. */
export async function startTry(page: Page, name = 'Ada') {
  await page.waitForSelector('br-try-intro .primary');
  if (await page.locator('br-try-intro input').count())
    await page.locator('br-try-intro input').fill(name);
  await page.locator('br-try-intro .primary').dispatchEvent('click');
  await page.waitForSelector('.banner');
}

/** Gives today's board a seed that is the same in every test, as moving a site does. */
export async function giveKnownSeed(site: Breakroom, game: string) {
  const [{ day }, seed] = [await site.callApi(`games/${game}/daily`), numberedSeed(3)];
  await site.callApi('import', {
    version: 1,
    boards: [{ game, day, seed, closed: false }],
    scores: [],
  });
  return seed;
}
