import {
  NEW_PROGRESS,
  RUNS_2048,
  play2048,
  playBricks,
  playRush,
  savedRunText,
} from '@breakroom/testing';
import type { Locator, Page } from 'playwright-core';
import {
  INSTANT_GAUNTLET,
  PHONE,
  button,
  eventually,
  playForPoints,
  post,
  savedRun,
  sharedSite,
} from './site';

const { visit, site } = sharedSite();
const FLYING = {
  'run:brick-breaker': savedRunText(playBricks(1, { until: ({ score }) => score > 0 }).run),
  'run:brick-rush': savedRunText(playRush(1, { until: ({ score }) => score > 0 }).run),
};
const BRICK_MODES = ['brick-breaker', 'brick-rush'];
const UNDER_WAY = { 'run:2048': savedRunText(play2048(1, 30)) };

async function centreOf(locator: Locator) {
  await locator.waitFor();
  await locator
    .page()
    .waitForFunction(() =>
      document
        .getAnimations()
        .every(({ effect }) => effect!.getComputedTiming().endTime === Infinity),
    );
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Both taps carry their times, so that a busy machine does not turn them into two gestures. */
async function doubleTap(locator: Locator, untilChanged: () => Promise<unknown>) {
  const touch = await fingersOn(locator.page());
  const point = await centreOf(locator);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    await touch('touchStart', [point], timestamp);
    await touch('touchEnd', [], timestamp + 0.03);
    await untilChanged();
  }
  await locator.page().waitForTimeout(400);
}

async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  return (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    touchPoints: { x: number; y: number; id?: number }[],
    timestamp?: number,
  ) => session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
}

const progressOf = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('breakroom:finger-wag:progress')!));
const RICH = {
  'finger-wag:progress': JSON.stringify({
    version: 1,
    ...NEW_PROGRESS,
    moves: { ...NEW_PROGRESS.moves, tackle: { copies: 20, level: 0 } },
  }),
};

describe('A double tap', () => {
  it.each(['Restart', 'Top 10', 'Share'])('on %s leaves its dialog open', async (name) => {
    const page = await visit('2048', { 'run:2048': savedRunText(RUNS_2048[0]!) }, PHONE);
    await doubleTap(button(page, name), () => page.waitForSelector('[role=dialog]'));
    expect(await page.locator('[role=dialog]:focus-within').count()).toBe(1);
    expect((await savedRun(page, '2048')).inputs).toBe(RUNS_2048[0]!.inputs);
  });

  it('plays one card', async () => {
    const page = await visit('finger-wag', INSTANT_GAUNTLET, PHONE);
    await doubleTap(page.locator('br-hand button').first(), () => page.waitForTimeout(200));
    expect((await savedRun(page, 'finger-wag')).inputs).toBe('0');
  });

  it('chooses a rival, and not the card that takes its place', async () => {
    const page = await visit('finger-wag-journey', INSTANT_GAUNTLET, PHONE);
    await doubleTap(page.locator('br-rival-choice button').last(), () =>
      page.waitForSelector('br-hand'),
    );
    expect((await savedRun(page, 'finger-wag-journey')).inputs).toBe('1');
  });

  it('upgrades once', async () => {
    const page = await visit('finger-wag', RICH, PHONE);
    await button(page, 'Upgrade').click();
    await doubleTap(button(page, /Tackle/), () => page.waitForTimeout(100));
    expect((await progressOf(page)).moves.tackle.level).toBe(1);
  });

  it.each(BRICK_MODES)('on Pause in %s does not reach what appears under it', async (game) => {
    const page = await visit(game, {}, PHONE);
    await page.getByText('Tap to start').waitFor();
    await page.keyboard.press('Space');
    await doubleTap(button(page, 'Pause'), () => button(page, 'Quit').waitFor());
    expect(await page.getByRole('dialog').count()).toBe(0);
    expect(await page.locator('br-field-message').innerText()).toContain('Paused');
  });

  it('steps a replay twice, as that button is meant for', async () => {
    const { id } = await site().callApi('games/2048/scores', { name: 'Ada', ...play2048(5, 30) });
    const page = await visit(`replay/${id}`, {}, { ...PHONE, reducedMotion: 'reduce' });
    await doubleTap(page.locator('[aria-keyshortcuts=ArrowRight]'), () => page.waitForTimeout(50));
    expect(await page.locator('.place').innerText()).toBe('2 / 30');
  });
});

it('opens the shop, and buys nothing, while Enter is held', async () => {
  const page = await visit('finger-wag', RICH);
  await page.waitForSelector('br-lobby-screen:focus');
  await button(page, 'Shop').focus();
  await page.keyboard.down('Enter');
  await page.waitForSelector('[role=dialog]:focus-within');
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  expect((await progressOf(page)).coins).toBe(NEW_PROGRESS.coins);
});

it('asks before Esc ends a live game whose score is posted', async () => {
  const { run } = playBricks(1, { until: ({ phase }) => phase === 'clear' });
  const page = await visit('brick-breaker', { 'run:brick-breaker': savedRunText(run) });
  await post(page, 'Grace');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('Escape');
  await page.getByRole('heading', { name: 'Quit this game?' }).waitFor();
  expect((await savedRun(page, 'brick-breaker')).inputs).toBe(run.inputs);
});

describe('Keys', () => {
  const closeTop = async (page: Page) => {
    await page.waitForSelector('[role=dialog]:focus-within');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };

  it.each<[string, (page: Page) => Promise<unknown>]>([
    ['a click in the header', (page) => button(page, /dark theme/).click()],
    [
      'a dialog',
      (page) =>
        button(page, 'Top 10')
          .click()
          .then(() => closeTop(page)),
    ],
    [
      'Back',
      async (page) => {
        await page.locator('a.home').click();
        await page.waitForSelector('br-game-card');
        await page.goBack();
      },
    ],
  ])('go to the game after %s', async (_, detour) => {
    const page = await visit('brick-breaker');
    await detour(page);
    await page.getByText('to start').waitFor();
    await page.keyboard.press('Space');
    await eventually(async () => expect(await button(page, 'Pause').count()).toBe(1));
  });

  it('go to a button that was tabbed to, and to it alone', async () => {
    const page = await visit('brick-breaker');
    await page.getByText('to start').waitFor();
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Space']) await page.keyboard.press(key);
    await page.waitForSelector('html[data-theme=dark]');
    expect(await button(page, 'Pause').count()).toBe(0);
  });

  it('go to the replay after its controls were used', async () => {
    const { id } = await site().callApi('games/2048/scores', { name: 'Ada', ...play2048(6, 90) });
    const page = await visit(`replay/${id}`, {}, { reducedMotion: 'reduce' });
    await page.getByRole('slider').click();
    await page.keyboard.press('Space');
    await button(page, 'Pause').click();
    await page.getByRole('combobox').focus();
    await page.keyboard.press('ArrowRight');
    expect(await page.getByRole('combobox').inputValue()).toBe('1');
  });
});

describe('With one finger down', () => {
  const thumb = { id: 0, x: 40, y: 640 };

  it.each(BRICK_MODES)('another presses Pause in %s', async (game) => {
    const page = await visit(game, {}, PHONE);
    await page.getByText('Tap to start').waitFor();
    await page.keyboard.press('Space');
    const finger = { id: 1, ...(await centreOf(button(page, 'Pause'))) };
    const touch = await fingersOn(page);
    const dragged = { ...thumb, x: 120 };
    await touch('touchStart', [thumb]);
    await touch('touchMove', [dragged]);
    const now = Date.now() / 1000;
    await touch('touchStart', [dragged, finger], now);
    await touch('touchEnd', [finger], now + 0.05);
    await eventually(async () => expect(await button(page, 'Resume').count()).toBe(1));
  });

  it('another swipes, and nothing zooms', async () => {
    const page = await visit('2048', { 'run:2048': savedRunText(play2048(1, 0)) }, PHONE);
    await page.waitForSelector('br-tile');
    const touch = await fingersOn(page);
    await touch('touchStart', [thumb]);
    await page.waitForTimeout(300);
    await touch('touchStart', [thumb, { id: 1, x: 120, y: 400 }]);
    for (const x of [160, 220, 300]) await touch('touchMove', [thumb, { id: 1, x, y: 400 }]);
    await touch('touchEnd', [{ id: 1, x: 300, y: 400 }]);
    await eventually(async () => expect((await savedRun(page, '2048')).inputs).toBe('R'));
    expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
  });
});

describe('Back', () => {
  async function enterFromLobby() {
    const page = await visit('?lang=en', UNDER_WAY, PHONE);
    await page.getByRole('link', { name: 'Resume' }).click();
    return page;
  }
  const pathOf = (page: Page) => new URL(page.url()).pathname;

  it('closes a dialog, and only then leaves the game', async () => {
    const page = await enterFromLobby();
    await button(page, 'Post my score').click();
    await page.getByRole('dialog').waitFor();
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(pathOf(page)).toBe('/2048');
    await page.waitForTimeout(300);
    await page.goBack();
    expect(pathOf(page)).toBe('/');
  });

  it('has no step left over from dialogs that led to each other, or to a page', async () => {
    const page = await enterFromLobby();
    await button(page, 'New game').click();
    await button(page, 'Post my score first').click();
    await page.getByLabel('Your name').fill('Alan');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Full leaderboard' }).click();
    await page.waitForSelector('br-board-page');
    await page.goBack();
    await page.waitForSelector('br-tile');
    await page.goBack();
    expect(pathOf(page)).toBe('/');
  });

  it('returns to the same place on a board after a replay', async () => {
    for (let seed = 100; seed < 125; seed++)
      await site().callApi('games/2048/scores', { name: `P${seed}`, ...play2048(seed, 30) });
    const page = await visit('2048/scores', {}, PHONE);
    const link = page.getByRole('link', { name: /Watch/ }).last();
    await link.scrollIntoViewIfNeeded();
    const position = await page.evaluate(() => scrollY);
    await link.click();
    await page.waitForSelector('br-tile');
    await page.goBack();
    expect(position).toBeGreaterThan(300);
    await eventually(async () => expect(await page.evaluate(() => scrollY)).toBe(position));
  });
});

it.each(BRICK_MODES)('pauses %s when the phone is turned', async (game) => {
  const page = await visit(game, FLYING, PHONE);
  await button(page, 'Resume').waitFor();
  await page.keyboard.press('p');
  await button(page, 'Pause').waitFor();
  await page.setViewportSize({ width: 844, height: 390 });
  await eventually(async () => expect(await button(page, 'Resume').count()).toBe(1));
});

it('keeps each of two Finger Wag tabs in its own battle', async () => {
  const page = await visit('finger-wag');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(page, 'Hard').click();
  await other.getByText('Resume').waitFor();
  await button(other, 'Easy').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await button(other, 'Gauntlet').click();
  await page.reload();
  await button(page, 'Forfeit').waitFor();
  expect((await progressOf(page)).battle.difficulty).toBe('hard');
});

it('leaves a game ranked if its hint does not load', async () => {
  const page = await visit('2048', UNDER_WAY);
  await page.route(/worker-|ngsw-bypass/, (route) => route.abort());
  await button(page, 'Hint').click();
  await button(page, 'Practise').click();
  await page.getByText('could not be loaded').waitFor();
  expect((await savedRun(page, '2048')).isPractice).toBeUndefined();
});

it('follows a link that is pressed just as a dialog closes', async () => {
  const page = await visit('2048', {}, PHONE);
  await button(page, 'Top 10').click();
  await page.getByText('No scores yet').or(page.getByRole('table')).waitFor();
  await page.evaluate(async () => {
    document.querySelector<HTMLElement>('br-dialog-frame > button')!.click();
    // Long enough for the step back to be asked for, and too short for it to be taken.
    for (let tick = 0; tick < 10; tick++) await Promise.resolve();
    document.querySelector<HTMLElement>('a.home')!.click();
  });
  await page.waitForSelector('br-game-card');
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

it.each(['2048-3x3', 'brick-rush', 'finger-wag-journey'])(
  'plays %s to a score when storage throws, and says that it is not saved',
  async (game) => {
    const page = await visit('favicon.svg');
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.goto(site().url + game);
    await playForPoints(page, game === '2048-3x3' ? '2048' : game);
    expect(await page.locator('br-notice-list').innerText()).toMatch(/not .*saved/i);
  },
);
