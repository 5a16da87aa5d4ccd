// The one daily try, as someone who wants a second go would test it, and as a train journey would.
import { play2048, rules3x3, savedRunText } from '@breakroom/testing';
import { startBreakroom, stoppedClock, type Breakroom } from '@breakroom/testing/site';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import {
  button,
  cleanups,
  eventually,
  giveKnownSeed,
  sharedBrowser,
  startTry,
  withSaves,
} from './site';

const GAME = '2048-3x3';
const DAY = '2030-03-05';
const SIGN_ON = ['--trust-proxy', 'loopback', '--user-header', 'X-User', '--name-header', 'X-User'];
const KEYS = { L: 'a', R: 'd', U: 'w', D: 's' } as Record<string, string>;
const newVisitor = sharedBrowser();
const using = cleanups();
const scratch = mkdtempSync(join(tmpdir(), 'breakroom-clock-'));
afterAll(() => rmSync(scratch, { recursive: true }));

async function startSite(flags = SIGN_ON) {
  const { env, setClock } = stoppedClock(join(scratch, 'clock'), `${DAY}T23:50+09:00`);
  const site = await using(
    startBreakroom(['--time-zone', 'Asia/Seoul', ...flags], [], env),
    'dispose',
  );
  const seed = await giveKnownSeed(site, GAME);
  const runOf = (moves: number) => play2048(seed, moves, rules3x3);
  return {
    site,
    setClock,
    seed,
    runOf,
    movesBetween: (from: number, to: number) => runOf(to).inputs.slice(from),
  };
}

async function device(site: Breakroom, { game = GAME, saves = {} } = {}) {
  const { page } = await newVisitor({ extraHTTPHeaders: { 'X-User': 'ada' } });
  await withSaves(page, saves);
  await page.goto(`${site.url}${game}/daily`);
  return page;
}

async function play(page: Page, inputs: string) {
  await page.waitForSelector('br-tile');
  for (const letter of inputs) await page.keyboard.press(KEYS[letter]!);
}

const expectMoves = (page: Page, moves: number) =>
  page.locator('.caption', { hasText: new RegExp(`(^|\\D)${moves} moves`) }).waitFor();
const expectStored = (site: Breakroom, fields: object) =>
  eventually(async () => expect((await site.callApi('export')).scores).toMatchObject([fields]));
const leaveAndReturn = (page: Page) => page.evaluate(() => dispatchEvent(new Event('focus')));

it('gives no second go by a reload, Back, another tab, another device or cleared storage', async () => {
  const { site, seed, runOf, movesBetween } = await startSite([]);
  const page = await device(site);
  await page.goto(`${site.url}${GAME}/daily?play=practice`);
  await button(page, 'Warm up first').click();
  await play(page, 'LDRU');
  const warmUp = await page.evaluate(() =>
    JSON.parse(localStorage['breakroom:run:2048-3x3:warm-up']),
  );
  expect([warmUp.seed === seed, warmUp.isPractice]).toEqual([false, true]);
  await button(page, "I'm ready").click();
  await startTry(page);
  await play(page, movesBetween(0, 8));
  for (const key of 'uh') await page.keyboard.press(key);

  // Nothing but leaving has sent the last of those moves.
  await page.goto(`${site.url}healthz`);
  await expectStored(site, { replay: { inputs: runOf(8).inputs } });
  await page.evaluate(() => localStorage.clear());
  await page.goBack();
  await eventually(async () => {
    if (await page.locator('br-try-intro').count()) await startTry(page);
    expect(await page.locator('.caption').innerText()).toMatch(/^8 moves/);
  });
  await page.goto(`${site.url}${GAME}/daily?play=practice`);
  await expectMoves(page, 8);

  const tab = await page.context().newPage();
  await tab.goto(`${site.url}${GAME}/daily`);
  await expectMoves(tab, 8);
  await play(tab, movesBetween(8, 11));
  await expectMoves(page, 11);

  const phone = await device(site);
  await phone.getByLabel('Your name').fill('ada');
  await phone.keyboard.press('Enter');
  await phone.getByText('Is this you?').waitFor();
  expect(await phone.locator('br-tile').count()).toBe(0);

  await button(tab, 'End my try').click();
  await button(tab, 'End it').click();
  await tab.getByText('Practice, unranked').first().waitFor();
  await page.getByText('1st of 1').waitFor();
  await play(tab, runOf(20).inputs);
  await tab.reload();
  await expectMoves(tab, 20);
  await expectStored(site, { replay: { inputs: runOf(11).inputs }, try: { done: true } });
  expect((await site.callApi('export')).scores[0].try.hasSecondRun).toBeUndefined();
});

it('goes on from another device, and shows the try that counts to one that went its own way', async () => {
  const { site, runOf, movesBetween } = await startSite();
  const [desk, phone] = [await device(site), await device(site)];
  await startTry(desk);
  await play(desk, movesBetween(0, 6));
  await expectStored(site, { replay: { inputs: runOf(6).inputs } });
  await startTry(phone);
  await expectMoves(phone, 6);
  await play(phone, movesBetween(6, 9));
  await expectStored(site, { replay: { inputs: runOf(9).inputs } });
  await leaveAndReturn(desk);
  await expectMoves(desk, 9);

  await phone.context().setOffline(true);
  await play(phone, 'URUR');
  await play(desk, movesBetween(9, 15));
  await expectStored(site, { replay: { inputs: runOf(15).inputs } });
  await phone.context().setOffline(false);
  await phone.getByText('that try is the one that counts').first().waitFor();
  await expectMoves(phone, 15);
  await expectStored(site, { replay: { inputs: runOf(15).inputs }, try: { done: false } });
});

it('is played offline and across midnight, and sent later', async () => {
  const { site, setClock, runOf } = await startSite();
  const page = await device(site);
  await page.waitForLoadState('networkidle');
  await page.route('**/api/**', (route) => route.abort());
  await startTry(page);
  const whole = runOf(Infinity);
  await play(page, whole.inputs.slice(0, 7));
  setClock('2030-03-06T00:05+09:00');
  await page.reload();
  await expectMoves(page, 7);
  await play(page, whole.inputs.slice(7));
  await page.getByText('will be sent by itself').waitFor();

  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.getByText('1st of 1').waitFor();
  await expectStored(site, { day: DAY, score: whole.score, try: { done: true, posts: 1 } });
  await page.getByRole('link', { name: 'Next: 2048 3×3' }).click();
  await page.locator('br-try-intro', { hasText: 'Mar 6' }).waitFor();
});

it("takes release 2's entry as a finished try, and a save that differs as practice", async () => {
  const { site, seed, runOf } = await startSite();
  const { inputs, score } = runOf(10);
  const entry = {
    game: GAME,
    day: DAY,
    name: 'ada',
    player: 'ada',
    seed,
    score,
    replay: { rules: 1, inputs },
  };
  await site.callApi('import', { version: 1, scores: [entry] });
  const text = savedRunText(runOf(14), { day: DAY });
  const page = await device(site, {
    saves: { [`run:${GAME}:daily-0`]: text, [`run:${GAME}:daily-1`]: text },
  });
  await page.getByText('kept as practice').waitFor();
  await page.getByText(`Score ${score}`).waitFor();
  await button(page, 'Practise').click();
  await expectMoves(page, 14);
});

it.each(['brick-breaker', 'brick-rush'])(
  'posts %s on a pause, and Quit only leaves it',
  async (game) => {
    const { site } = await startSite();
    const page = await device(site, { game });
    await startTry(page);
    await button(page, 'Start').click();
    await page.keyboard.press('Space', { delay: 300 });
    await page.keyboard.press('p');
    await button(page, 'Quit').click();
    await page.waitForSelector('br-round-card');
    const { inputs } = await page.evaluate(() =>
      JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(':daily-'))![1]),
    );
    await expectStored(site, { game, replay: { inputs }, try: { done: false } });

    const other = await device(site, { game });
    await button(other, 'Resume').waitFor();
    expect(await other.locator('button[brPostButton]:visible').count()).toBe(0);
  },
);
