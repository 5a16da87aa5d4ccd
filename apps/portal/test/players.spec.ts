import { NEW_PROGRESS, play2048, rules3x3, savedRunText } from '@breakroom/testing';
import { startBreakroom, type Breakroom } from '@breakroom/testing/site';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import {
  INSTANT_GAUNTLET,
  button,
  cleanups,
  eventually,
  post,
  savedRun,
  sharedBrowser,
  withSaves,
  giveKnownSeed,
  startTry,
} from './site';

const newVisitor = sharedBrowser();
const using = cleanups();
const SIGN_ON = ['--trust-proxy', 'loopback', '--user-header', 'X-User', '--name-header', 'X-User'];
const EVERY_MODE: { game: string; seed: string; inputs: string; score: number }[] = JSON.parse(
  readFileSync('libs/testing/fixtures/every-mode.json', 'utf8'),
);
const KEYS = { L: 'a', R: 'd', U: 'w', D: 's' } as Record<string, string>;

const startSite = (flags: string[] = []) => using(startBreakroom(flags), 'dispose');
const named = (name: string) => ({ player: JSON.stringify({ version: 1, name }) });
const withCoins = (coins: number) => ({
  'finger-wag:progress': JSON.stringify({ version: 2, ...NEW_PROGRESS, coins }),
});
const saved = (page: Page, name: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '{}'), `breakroom:${name}`);
const comeBack = (page: Page) => page.evaluate(() => dispatchEvent(new Event('focus')));
const expectScore = (page: Page, score: number) =>
  eventually(async () =>
    expect(await page.locator('br-score-board .score dd').innerText()).toBe(
      score.toLocaleString('en'),
    ),
  );

async function device(site: Breakroom, path: string, saves = {}, user?: string) {
  const { page } = await newVisitor({ extraHTTPHeaders: user ? { 'X-User': user } : {} });
  await withSaves(page, saves);
  await page.goto(site.url + path);
  return page;
}

async function play(page: Page, inputs: string) {
  await page.waitForSelector('br-tile');
  for (const letter of inputs) await page.keyboard.press(KEYS[letter]!);
}

/** Leaves the page, as for another device, and waits until the server has this save as it stands. */
function untilUploaded(site: Breakroom, page: Page, name: string) {
  return eventually(async () => {
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    const { playerSaves = [] } = await site.callApi('export');
    const texts = playerSaves.map(({ text }: { text: string }) => ({
      ...JSON.parse(text),
      revision: 0,
    }));
    expect(texts).toContainEqual({ ...(await saved(page, name)), revision: 0 });
  });
}

async function keyOn(site: Breakroom, page: Page) {
  await page.goto(`${site.url}me`);
  await page.getByText('Play on another device', { exact: true }).click();
  return page.locator('code').innerText();
}

/** A second browser of the player whom `first` is. */
async function secondDevice(site: Breakroom, first: Page, user?: string) {
  if (user) return device(site, '', {}, user);
  const page = await device(site, `me#key=${await keyOn(site, first)}`);
  await button(page, /^Play as/).click();
  await page.waitForURL(/players\/\w+$/);
  return page;
}

describe.each([
  ['without sign-on', [], undefined],
  ['with sign-on', SIGN_ON, 'min'],
])('two browsers of one player, %s', (_, flags, user) => {
  it('go on with a game in every mode, and show one best', async () => {
    const site = await startSite(flags);
    const runs = Object.fromEntries(
      EVERY_MODE.map((run) => [`run:${run.game}`, savedRunText(run)]),
    );
    const first = await device(site, '2048', { ...named('Min'), ...runs }, user);
    await untilUploaded(site, first, 'run:finger-wag-journey');
    await untilUploaded(site, first, 'best:2048');

    const second = await secondDevice(site, first, user);
    await withSaves(second, { 'finger-wag:settings': INSTANT_GAUNTLET['finger-wag:settings'] });
    for (const { game, seed, inputs, score } of EVERY_MODE) {
      await second.goto(site.url + game);
      await eventually(async () => {
        expect(await savedRun(second, game)).toMatchObject({ seed, inputs });
        expect(await second.locator('main').innerText()).toContain(score.toLocaleString('en'));
      });
    }
    await first.goto(site.url);
    await eventually(async () =>
      expect((await saved(first, 'best:brick-rush')).score).toBe(
        EVERY_MODE.find(({ game }) => game === 'brick-rush')!.score,
      ),
    );
  });

  it('take turns in one game, and ask when both have played it offline', async () => {
    const site = await startSite(flags);
    const [early, later, latest] = [20, 26, 32].map((moves) => play2048(1, moves));
    const first = await device(
      site,
      '2048',
      { ...named('Min'), 'run:2048': savedRunText(early!) },
      user,
    );
    await untilUploaded(site, first, 'run:2048');
    const second = await secondDevice(site, first, user);
    for (const page of [first, second]) {
      await page.goto(`${site.url}2048`);
      await expectScore(page, early!.score);
    }
    await play(second, later!.inputs.slice(20));
    await untilUploaded(site, second, 'run:2048');
    await comeBack(first);
    await expectScore(first, later!.score);

    await Promise.all([first, second].map((page) => page.context().setOffline(true)));
    await play(first, latest!.inputs.slice(26));
    await play(second, 'URUR');
    const own = await savedRun(second, '2048');
    await first.context().setOffline(false);
    await untilUploaded(site, first, 'run:2048');
    await second.context().setOffline(false);
    await button(second, 'Choose').click();
    expect(await savedRun(second, '2048')).toEqual(own);
    await button(second, `The other device: ${latest!.score} points`).click();
    await expectScore(second, latest!.score);
    expect(
      await second.evaluate(() =>
        Object.keys(localStorage).flatMap((key) =>
          key.includes('run:2048:kept') ? JSON.parse(localStorage[key]) : [],
        ),
      ),
    ).toEqual([own]);
  });

  it('send and claim nothing once the player has erased themselves on one', async () => {
    const site = await startSite(flags);
    const first = await device(
      site,
      '2048',
      { ...named('Min'), 'run:2048': savedRunText(play2048(1, 20)) },
      user,
    );
    await post(first, 'Min');
    const second = await secondDevice(site, first, user);
    await eventually(async () =>
      expect((await saved(second, 'best:2048')).score).toBeGreaterThan(0),
    );
    await first.goto(`${site.url}me`);
    const downloading = first.waitForEvent('download');
    await button(first, 'Download my data').click();
    expect(JSON.parse(readFileSync(await (await downloading).path(), 'utf8')).scores).toHaveLength(
      1,
    );
    await button(first, 'Erase me…').click();
    await first.getByRole('dialog').getByRole('button', { name: 'Erase me' }).click();
    await first.getByText('has been erased').waitFor();
    expect(await saved(first, 'best:2048')).toEqual({});

    await second.goto(`${site.url}2048`);
    await play(second, 'LDRU');
    await second.goto(`${site.url}me`);
    await second.getByText('has been erased').waitFor();
    await second.waitForTimeout(1000);
    expect(Object.keys(await site.callApi('export'))).toEqual([
      'version',
      'removed',
      'boards',
      'scores',
    ]);
  });
});

it('two browsers of release 2 that remember one name meet by the key, and the player picks whose coins', async () => {
  const site = await startSite();
  const draft = (title: string) => ({
    'brick-rush:drafts': JSON.stringify({
      version: 1,
      drafts: [{ id: 'same', title, wall: '.'.repeat(80) }],
    }),
  });
  const first = await device(site, '', { ...named('Min'), ...withCoins(900), ...draft('One') });
  await untilUploaded(site, first, 'finger-wag:progress');

  const second = await device(site, '2048', {
    ...named('Min'),
    ...withCoins(40),
    ...draft('Two'),
    'run:2048': savedRunText(play2048(1, 20)),
  });
  await second.getByText('Are you').waitFor();
  await button(second, 'Post my score').click();
  await button(second, "That's me").click();
  expect((await site.callApi('export')).scores).toEqual([]);
  await second.getByLabel('Your key').fill((await keyOn(site, first)).toLowerCase());
  await second.keyboard.press('Enter');
  await second.getByRole('heading', { name: 'On the leaderboard!' }).waitFor();
  await button(second, 'Done').click();

  await button(second, 'Choose').click();
  await button(second, 'The other device: 900 coins').waitFor();
  await button(second, 'This device: 40 coins').click();
  await untilUploaded(site, second, 'finger-wag:progress');
  await untilUploaded(site, second, 'brick-rush:drafts');
  await comeBack(first);
  await eventually(async () => {
    expect((await saved(first, 'finger-wag:progress')).coins).toBe(40);
    expect((await saved(first, 'brick-rush:drafts')).drafts).toMatchObject([
      { title: 'Two' },
      { title: 'One' },
    ]);
  });
});

it('someone whose name is taken picks another, and their score follows', async () => {
  const site = await startSite();
  await post(await device(site, '2048', { 'run:2048': savedRunText(play2048(1, 20)) }), 'Min');
  const page = await device(site, '2048', { 'run:2048': savedRunText(play2048(2, 40)) });
  await button(page, 'Post my score').click();
  await page.getByLabel('Your name').fill('min');
  await page.keyboard.press('Enter');
  await button(page, 'Use another name').click();
  await page.getByLabel('Your name').fill('Min Park');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('dialog').locator('tr.own').innerText()).toContain('Min Park');
});

it('a player whose LocalStorage is emptied is still themselves, and no address or referrer has their key', async () => {
  const site = await startSite();
  const run = play2048(1, 20);
  const { page } = await newVisitor();
  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.url(), request.headers()['referer'] ?? ''));
  await page.goto(`${site.url}healthz`);
  await page.evaluate(
    (text) => localStorage.setItem('breakroom:run:2048', text),
    savedRunText(run),
  );
  await page.goto(`${site.url}2048`);
  await post(page, 'Min');
  await untilUploaded(site, page, 'run:2048');
  const key = await keyOn(site, page);
  await page.goto(`${site.url}healthz`);
  await page.evaluate(() => localStorage.clear());

  await page.goto(`${site.url}2048`);
  await expectScore(page, run.score);
  await button(page, 'Posted').waitFor();
  expect(await keyOn(site, page)).toBe(key);
  await page.goto(`${site.url}me#key=${key}`);
  await page.waitForURL(/players\/\w+$/);
  expect(sent.join().replaceAll('-', '')).not.toContain(key.replaceAll('-', ''));
});

it('two people share a browser, each with their own daily entry, and a rename keeps one', async () => {
  const site = await startSite();
  const seed = await giveKnownSeed(site, '2048-3x3');
  const [high, low] = [16, 8].map((moves) => play2048(seed, moves, rules3x3));
  const page = await device(site, '2048-3x3/daily');
  await startTry(page, 'Min');
  await play(page, high!.inputs);
  await page.goto(`${site.url}me`);
  await button(page, 'Change my name').waitFor();
  await page.getByLabel('Your name').fill('Min Kim');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Min Kim' }).waitFor();
  await page.getByText('Switch player').click();
  await button(page, 'New player').click();
  await button(page, 'Start my page').waitFor();

  await page.goto(`${site.url}2048-3x3/daily`);
  await startTry(page, 'Bo');
  await play(page, low!.inputs);
  await button(page, 'End my try').click();
  await button(page, 'End it').click();
  await button(page, 'My result').click();
  await page.getByText('2nd of 2').waitFor();
  await page.goto(`${site.url}2048-3x3/scores?day=today`);
  await page.getByRole('link', { name: 'Min Kim', exact: true }).click();
  expect(
    (await page.locator('.duel b').first().waitFor(),
    await page.locator('.duel b').allInnerTexts()),
  ).toEqual(['0', '0', '1']);

  await page.goto(`${site.url}me`);
  await page.getByText('Switch player').click();
  await button(page, 'Min Kim').click();
  await page.getByRole('heading', { name: 'Min Kim' }).waitFor();
  await page.locator('a.home').click();
  await page.locator('.challenge', { hasText: 'Min Kim' }).waitFor();
  await site.stop();
  await comeBack(page);
  await page.locator('.challenge', { hasText: /Unavailable.*Under way/s }).waitFor();
});

it('when a site turns sign-on on, a browser is offered once to join its player to the account', async () => {
  const flags: string[] = [];
  const site = await startSite(flags);
  const page = await device(site, '2048', { 'run:2048': savedRunText(play2048(1, 20)) });
  await post(page, 'Min');
  await untilUploaded(site, page, 'run:2048');
  await site.stop();
  flags.push(...SIGN_ON);
  await site.start();
  await page.setExtraHTTPHeaders({ 'X-User': 'bo' });
  await page.goto(`${site.url}me`);
  await Promise.all([page.waitForEvent('load'), button(page, "That isn't me").click()]);
  await page.goto(`${site.url}2048`, { waitUntil: 'networkidle' });
  await expectScore(page, 0);
  expect(JSON.stringify(await site.callApi('export'))).not.toContain('"bo"');

  await page.setExtraHTTPHeaders({ 'X-User': 'min.kim' });
  await page.goto(site.url, { waitUntil: 'commit' });
  await button(page, 'Show me').click();
  await button(page, 'Join them').click();
  await eventually(async () =>
    expect((await site.callApi('export')).scores).toMatchObject([
      { name: 'min.kim', player: 'min.kim' },
    ]),
  );

  await page.goto(`${site.url}2048`, { waitUntil: 'networkidle' });
  await button(page, 'Posted').waitFor();
  expect(await page.getByText('You can join').count()).toBe(0);
});

it("follows a colleague's pass, in the dialog and in the lobby", async () => {
  const site = await startSite();
  const page = await device(site, '2048', { 'run:2048': savedRunText(play2048(1, 20)) });
  await button(page, 'Post my score').click();
  await page.getByLabel('Your name').fill('Min');
  await page.keyboard.press('Enter');
  await page.locator('.outcome', { hasText: 'rank 1' }).waitFor();
  await page.getByRole('dialog').locator('tr.own').waitFor();
  await site.callApi('games/2048/scores', { name: 'Bo', ...play2048(2, 60) });
  await comeBack(page);
  await page.locator('.outcome', { hasText: 'rank 2' }).waitFor();

  await page.goto(site.url);
  await page.getByText('passed you').waitFor();
  await site.callApi('games/2048/scores', { name: 'Cy', ...play2048(3, 60) });
  await comeBack(page);
  await eventually(async () =>
    expect(await page.locator('br-overtake-news').innerText()).toContain('and 1 more passed you'),
  );
});

it("sends nothing of an open page's to the next person who signs in", async () => {
  const site = await startSite(SIGN_ON);
  await untilUploaded(site, await device(site, '', withCoins(7), 'bo'), 'finger-wag:progress');
  const page = await device(site, '2048', withCoins(900), 'min');
  await untilUploaded(site, page, 'finger-wag:progress');
  const { profiles, playerSaves } = await site.callApi('export');
  const { id } = profiles.find(({ own }: { own: { name: string } }) => own.name === 'bo');
  const ofBo = (saves: { profile: string; name: string }[]) =>
    saves.filter(({ profile, name }) => profile === id && name !== 'run:2048');

  await page.context().setExtraHTTPHeaders({ 'X-User': 'bo' });
  const reloading = page.waitForEvent('load');
  await play(page, 'LDRULDRULD');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await reloading;
  await expectScore(page, 0);
  expect(ofBo((await site.callApi('export')).playerSaves)).toEqual(ofBo(playerSaves));
});

it('a new key outlasts a lost reply, and the unlinked browser gives its saves to nobody else', async () => {
  const site = await startSite();
  const first = await device(site, '', { ...named('Min'), ...withCoins(900) });
  await untilUploaded(site, first, 'finger-wag:progress');
  const shared = await secondDevice(site, first);
  await eventually(async () =>
    expect((await saved(shared, 'finger-wag:progress')).coins).toBe(900),
  );
  const oldKey = await first.locator('code').innerText();

  await first.route('**/me/key', (route) =>
    (route.request().method() === 'PUT' ? route.fetch() : Promise.resolve()).then(() =>
      route.abort(),
    ),
  );
  await button(first, 'Replace the key').click();
  await first.getByRole('dialog').getByRole('button', { name: 'Replace the key' }).click();
  await first.getByText('did not reach').waitFor();
  await first.unrouteAll();
  expect(await keyOn(site, first)).not.toBe(oldKey);

  const bo = await device(site, '', named('Bo'));
  await eventually(async () => expect((await saved(bo, 'player')).profile).toBeDefined());
  await shared.goto(`${site.url}me`);
  await shared.getByText('no longer linked').waitFor();
  await shared.getByText('I already play').click();
  await shared.getByLabel('Your key').fill(await keyOn(site, bo));
  await shared.keyboard.press('Enter');
  await shared.getByRole('heading', { name: 'Bo' }).waitFor();
  await shared.waitForTimeout(1000);
  expect((await site.callApi('export')).playerSaves).toHaveLength(1);
});
