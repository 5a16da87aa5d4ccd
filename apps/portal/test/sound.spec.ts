import { SOUND_ON, play2048, savedRunText } from '@breakroom/testing';
import type { Page } from 'playwright-core';
import { listenTo } from './listening';
import { INSTANT_GAUNTLET, PHONE, button, eventually, sharedSite } from './site';

const { site, visit } = sharedSite();

const HEARD = 0.005;
const soundButton = (page: Page) => page.getByRole('button', { name: 'Sound', exact: true });
const WITH_MUSIC = { sound: SOUND_ON };
const NO_MUSIC = { sound: JSON.stringify({ ...JSON.parse(SOUND_ON), hasMusic: false }) };

const slide = async (page: Page) => {
  for (const key of 'asdw') await page.keyboard.press(key, { delay: 40 });
};
const serve = (page: Page) => page.keyboard.press('Space', { delay: 200 });
const pick = (page: Page) => page.keyboard.press('1', { delay: 400 });

/** Plays on until it is heard: the sounds take a moment to make, and a ball to reach a brick. */
const playUntilHeard = (ear: Awaited<ReturnType<typeof listenTo>>, play: () => Promise<unknown>) =>
  eventually(async () => {
    await play();
    expect((await ear.hear()).peak).toBeGreaterThan(HEARD);
  });

it.each([
  ['2048', 'br-tile', slide],
  ['2048-3x3', 'br-tile', slide],
  ['2048-5x5?embed', 'br-tile', slide],
  ['brick-breaker', 'canvas', serve],
  ['brick-rush', 'canvas', serve],
  ['finger-wag', 'br-hand', pick],
  ['finger-wag-journey', 'br-rival-choice', pick],
])('%s is silent until Sound is pressed, and is heard after', async (path, ready, play) => {
  const page = await visit(path, INSTANT_GAUNTLET);
  const ear = await listenTo(page);
  await page.waitForSelector(ready);
  await play(page);
  await play(page);
  expect(await ear.hear()).toMatchObject({ states: [], started: [], vibrations: [] });

  await soundButton(page).click();
  // The button's own chime does not count.
  await eventually(async () => {
    expect((await ear.hear()).peak).toBeGreaterThan(HEARD);
  });
  await page.waitForTimeout(900);
  await ear.forget();
  await playUntilHeard(ear, () => play(page));
  expect((await ear.hear()).started).not.toContain(Infinity);
});

it('follows M in Korean input mode, is remembered, and leaves nothing running once off', async () => {
  const page = await visit('2048');
  const ear = await listenTo(page);
  await page.waitForSelector('br-tile');
  await page.dispatchEvent('body', 'keydown', { key: 'ㅡ', code: 'KeyM' });
  await button(page, 'Volume and music').click();
  await page.getByRole('switch', { name: 'Music' }).click();

  await page.reload();
  await page.waitForSelector('br-tile');
  expect(await soundButton(page).getAttribute('aria-pressed')).toBe('true');
  await slide(page);
  await eventually(async () => {
    expect((await ear.hear()).started).toContain(Infinity);
  });
  await page.keyboard.press('m');
  await eventually(async () => {
    expect((await ear.hear()).states).toEqual(['closed']);
  });
});

it('stops on a pause, in a hidden tab and on leaving, and comes back after a suspension', async () => {
  const page = await visit('brick-rush', WITH_MUSIC);
  const ear = await listenTo(page);
  const becomes = (expected: object) =>
    eventually(async () => {
      expect(await ear.hear()).toMatchObject(expected);
    });
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  await button(page, 'Start').click();
  await becomes({ sounding: 1 });
  await page.keyboard.press('p');
  await becomes({ sounding: 0, level: 0 });

  await page.goto(`${site().url}2048`);
  await page.waitForSelector('br-tile');
  await slide(page);
  await becomes({ sounding: 1, states: ['running'] });
  await setHidden(true);
  await becomes({ states: ['suspended'] });
  await setHidden(false);
  await becomes({ sounding: 1, states: ['running'] });

  await page.evaluate('ear.contexts[0].suspend()');
  await slide(page);
  await becomes({ states: ['running'] });

  await page.getByRole('link', { name: 'all games' }).click();
  await becomes({ sounding: 0, level: 0 });
});

it('sounds a replay, and keeps a resume, a scrub and 8× calm', async () => {
  const run = play2048(5, 120);
  const posted = await fetch(`${site().url}api/v1/games/2048/scores`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'Ada', ...run }),
  });
  const entry = (await posted.json()) as { id: string };

  const page = await visit('2048', { ...NO_MUSIC, 'run:2048': savedRunText(run) });
  const ear = await listenTo(page);
  await page.waitForSelector('br-tile');
  await page.keyboard.press('x');
  await page.waitForTimeout(1000);
  expect(await ear.hear()).toMatchObject({ states: ['running'], started: [] });

  await page.goto(`${site().url}replay/${entry.id}`);
  await playUntilHeard(ear, () => page.keyboard.press('x'));
  await button(page, 'Pause').click();
  await ear.forget();
  for (let position = 10; position < 30; position++)
    await page.locator('br-replay-viewer [type=range]').fill(String(position));
  await page.getByLabel('Speed').selectOption('8');
  await button(page, 'Play').click();
  await page.waitForTimeout(1000);
  expect((await ear.hear()).started).toEqual([]);
});

it('keeps 50 skips calm', async () => {
  const page = await visit('finger-wag', {
    ...NO_MUSIC,
    ...INSTANT_GAUNTLET,
    'finger-wag:settings': '{"version":1,"speed":"normal","isInGauntlet":true}',
  });
  const ear = await listenTo(page);
  await playUntilHeard(ear, () => pick(page));
  for (let skip = 0; skip < 50; skip++)
    await page.keyboard.press('1', { delay: skip % 5 ? 30 : 400 });
  const { mostAtOnce, peak } = await ear.hear();
  expect(mostAtOnce).toBeLessThanOrEqual(6);
  expect(peak).toBeLessThan(0.5);
});

it('shakes a phone for a lost life, until Vibration is switched off', async () => {
  const page = await visit('brick-breaker', NO_MUSIC, PHONE);
  const ear = await listenTo(page);
  const loseLife = async (left: number) => {
    await page.keyboard.down('ArrowLeft');
    while ((await page.locator('.lives dd').innerText()).trim() !== String(left)) await serve(page);
  };
  await button(page, 'Start').tap();
  await loseLife(2);
  await eventually(async () => {
    expect((await ear.hear()).vibrations).toEqual([[70]]);
  });
  await button(page, 'Volume and music').tap();
  await page.getByRole('switch', { name: 'Vibration' }).tap();
  await loseLife(1);
  expect((await ear.hear()).vibrations).toHaveLength(1);
});

it('plays on where there is no Web Audio', async () => {
  const page = await visit('2048');
  const faults: unknown[] = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error));
  await page.evaluate('delete window.AudioContext');
  await soundButton(page).click();
  await eventually(async () => {
    await slide(page);
    expect(await page.locator('br-tile').count()).toBeGreaterThan(4);
  });
  expect(faults).toEqual([]);
});
