import {
  GAUNTLET_RUNS,
  RUNS_2048,
  play2048,
  playBricks,
  playJourney,
  playRush,
  savedRunText,
} from '@breakroom/testing';
import { readFileSync, readdirSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { INSTANT_GAUNTLET, PHONE, button, eventually, sharedSite, startTry } from './site';

const { visit, site } = sharedSite();
const AT_OFFER = playRush(1, { until: ({ phase }) => phase === 'clear' }).run;
const NEW_JOURNEY = playJourney(3, { until: () => true }).run;
const CLEARED = playBricks(1, { until: ({ phase }) => phase === 'clear' }).run;

/** In the page: the controls that no scrolling by a finger brings whole into view, uncovered. */
function unreachableControls() {
  const scope = document.querySelector('[role=dialog]') ?? document;
  const page = document.documentElement;
  const isHeld = getComputedStyle(page).touchAction !== 'auto';
  return [
    ...scope.querySelectorAll<HTMLElement>(':is(button, a, input, select):not([inert] *)'),
  ].flatMap((control) => {
    if (getComputedStyle(control).visibility === 'hidden') return [];
    control.scrollIntoView({ block: 'center', inline: 'center' });
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const isInView =
      left > -1 && top > -1 && right < page.clientWidth + 1 && bottom < page.clientHeight + 1;
    const isUncovered = [top + 3, y, bottom - 3].every((at) =>
      control.contains(document.elementFromPoint(x, at)),
    );
    const isWhole =
      control.scrollWidth <= control.clientWidth + 1 || control.matches('.primary[href]');
    const isBlocked = isHeld && page.scrollHeight > page.clientHeight + 1;
    const isTooWide = page.scrollWidth > page.clientWidth + 1;
    return isInView && isUncovered && isWhole && !isBlocked && !isTooWide
      ? []
      : [
          `${control.ariaLabel ?? control.innerText} ${JSON.stringify({ isInView, isUncovered, isWhole, isBlocked, isTooWide })}`,
        ];
  });
}

let replays: string[];
beforeAll(async () => {
  const runs = { '2048': RUNS_2048[0], 'brick-breaker': CLEARED, 'finger-wag': GAUNTLET_RUNS[1] };
  const entries = Object.entries(runs).map(([game, run]) =>
    site().callApi(`games/${game}/scores`, { name: 'Ada', rules: 1, ...run }),
  );
  replays = (await Promise.all(entries)).map(({ id }) => `replay/${id}`);
});

it.each([
  [360, 640, 24],
  [320, 454, 16],
  [533, 280, 16],
  [260, 480, 16],
  [568, 270, 16],
  [540, 300, 16],
  [844, 340, 16],
  [740, 310, 16],
  [667, 331, 16],
])(
  'lets every control be reached at %i×%i with a font of %i px',
  async (width, height, standard) => {
    const saves = {
      'run:2048': savedRunText(RUNS_2048[1]!),
      'run:brick-breaker': savedRunText(CLEARED),
      'run:brick-rush': savedRunText(AT_OFFER),
      'run:finger-wag': INSTANT_GAUNTLET['run:finger-wag'],
    };
    const page = await visit('', saves, {
      viewport: { width, height },
      hasTouch: true,
      reducedMotion: 'reduce',
    });
    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard } });
    const faults: string[] = [];
    const check = async (shown: string) => {
      await page.waitForSelector(shown);
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
      faults.push(
        ...(await page.evaluate(unreachableControls)).map((fault) => `${shown}: ${fault}`),
      );
    };
    const press = (name: string) => button(page, name).dispatchEvent('click');
    const open = (path: string) => page.goto(site().url + path);

    await check('br-cup-cards h2');
    await open('2048');
    await check('br-status-message');
    await press('Post my score');
    await check('br-name-form');
    await open('brick-breaker');
    await check('br-action-bar');
    await open('brick-rush');
    await check('br-perk-picker');
    await open('brick-rush/daily');
    await check('br-try-intro input');
    await startTry(page, `Ada ${width} ${standard}`);
    await check('br-action-bar');
    expect((await page.locator('canvas').first().boundingBox())!.height).toBeGreaterThan(200);
    await open('brick-rush/editor');
    await check('br-paint-grid');
    await open('finger-wag');
    await check('br-lobby-screen');
    await press('Shop');
    await check('br-shop-dialog');
    await open('finger-wag-journey');
    await check('br-rival-choice');
    await open('finger-wag/daily');
    await startTry(page);
    await check('br-hand');
    for (const [index, replay] of replays.entries()) {
      await open(replay);
      await check(`br-replay-viewer ${['br-tile', 'canvas', 'br-stage'][index]}`);
    }
    expect(faults).toEqual([]);
  },
);

it.each([
  ['2048', 800, 560, 'br-tile'],
  ['2048?embed', 420, 600, 'br-tile'],
  ['2048/scores?embed&limit=5', 420, 560, 'tbody tr'],
])('fits %s into %i×%i', async (path, width, height, shown) => {
  for (let seed = 0; seed < 6; seed++)
    await site().callApi('games/2048/scores', { name: `P${seed}`, ...play2048(seed, 30) });
  const page = await visit(path, {}, { viewport: { width, height } });
  await page.waitForSelector(shown);
  const overflows = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const wrapped = [...document.querySelectorAll('dt')].filter((term) => term.offsetHeight > 20);
    return [scrollWidth - innerWidth, scrollHeight - innerHeight, wrapped.length];
  });
  expect(overflows).toEqual([0, 0, 0]);
});

/** As Chrome does: each text is taken out, and a new element takes its place. */
const translate = (page: Page) =>
  page.evaluate(() => {
    for (const element of document.querySelectorAll<HTMLElement>('body *')) {
      for (const node of element.translate ? [...element.childNodes] : []) {
        if (!(node instanceof Text) || !node.data.trim()) continue;
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      }
    }
  });

it.each([
  ['2048', { 'run:2048': savedRunText(play2048(1, 9)) }, 'br-tile', ['a', 's', 'd', 's', 'a', 'w']],
  ['brick-breaker', { 'run:brick-breaker': savedRunText(CLEARED) }, 'canvas', ['Space', 'p']],
  ['finger-wag', INSTANT_GAUNTLET, 'br-hand', ['1', '2', '1']],
  [
    'brick-rush',
    { 'run:brick-rush': savedRunText(AT_OFFER) },
    '.cards [aria-disabled=false]',
    ['1', 'p'],
  ],
  [
    'finger-wag-journey',
    { ...INSTANT_GAUNTLET, 'run:finger-wag-journey': savedRunText(NEW_JOURNEY) },
    'br-rival-choice',
    ['1', '2', '1'],
  ],
])('shows true numbers in %s after the page is translated', async (game, saves, shown, keys) => {
  const page = await visit(game, saves, PHONE);
  const numbers = async () =>
    (
      await page.locator('main').evaluate((main) => {
        const copy = main.cloneNode(true) as Element;
        // A reload does not repeat the last move's announcement and gain.
        copy.querySelectorAll('[aria-live], .gain').forEach((passing) => passing.remove());
        return copy.innerHTML.replace(/<[^>]*>/g, ' ');
      })
    ).match(/\d+/g);
  await page.waitForSelector(shown);
  const before = await numbers();
  await translate(page);
  for (const key of keys) await page.keyboard.press(key, { delay: 200 });
  await page.waitForTimeout(1200);
  const translated = (await numbers())!.sort();
  await page.reload();
  await eventually(async () => expect((await numbers())!.sort()).toEqual(translated));
  expect(translated).not.toEqual(before!.sort());
});

it('keeps HP bars and lives visible in forced colours, and tells Dark Reader to keep off', async () => {
  const page = await visit('finger-wag', INSTANT_GAUNTLET, { forcedColors: 'active' });
  const colourOf = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await colourOf('[role=meter] .left')).not.toBe(await colourOf('[role=meter]'));
  await page.goto(`${site().url}brick-breaker`);
  expect(await colourOf('.balls i')).toBe('rgb(0, 0, 0)');
  expect(await page.locator('meta[name=darkreader-lock]').count()).toBe(1);
});

it("follows the server's day when the device's clock is a day fast, offline too", async () => {
  const page = await visit('favicon.svg');
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.goto(`${site().url}2048/daily`);
  await page.getByText('Closes in').waitFor();
  await page.route('**/api/**', (route) => route.abort());
  await page.goto(`${site().url}2048/daily`);
  expect(await page.locator('br-try-intro h1').innerText()).toContain('Closes in');
});

it('keeps a switch of language and theme that a link had set, and never paints the other theme', async () => {
  const page = await visit('?lang=ko&theme=dark');
  await button(page, 'English').click();
  await button(page, /light theme/).click();
  await page.waitForURL(/lang=en&theme=light/);
  await page.reload();
  await page.getByRole('heading', { name: "Today's round" }).waitFor();
  await button(page, /dark theme/).click();

  await page.route('**/main-*', (route) => route.abort());
  await page.goto(site().url);
  const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(colour).toBe('rgb(25, 21, 19)');
});

it('opens a replay whose link ends a sentence', async () => {
  const page = await visit(`${replays[0]}.`);
  await page.waitForSelector('br-tile');
  expect(await page.getByRole('heading').innerText()).toContain('Ada');
});

it('is built without what the oldest supported browsers lack', () => {
  const files = readdirSync('dist/portal').filter((name) => /\.(css|js)$/.test(name));
  const tooNew =
    /light-dark\(|\.(groupBy|withResolvers|fromAsync)\(|AbortSignal\.any|@starting-style/;
  expect(files.filter((name) => tooNew.test(readFileSync(`dist/portal/${name}`, 'utf8')))).toEqual(
    [],
  );
});
