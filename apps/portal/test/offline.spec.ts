import { stateAfter } from '@breakroom/testing';
import { startBreakroom, startCompany } from '@breakroom/testing/site';
import { hash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  GAME_IDS,
  WITH_WORKER,
  button,
  cleanups,
  eventually,
  playForPoints,
  post,
  savedRun,
  sharedBrowser,
} from './site';
import { untilKept } from './until-kept';

const newVisitor = sharedBrowser();
const using = cleanups();

/** The same build with every script under another name, as a new release has them. */
async function nextRelease() {
  mkdirSync('tmp', { recursive: true });
  const root = mkdtempSync('tmp/release-');
  const portal = join(root, 'dist/portal');
  cpSync('package.json', join(root, 'package.json'));
  cpSync('dist', join(root, 'dist'), {
    recursive: true,
    filter: (path) => !/\.(br|gz)$/.test(path),
  });

  const renamed = (text: string) =>
    text.replace(/\b(main|chunk)-[\w-]{2}([\w-]{6}\.js)/g, '$1-00$2');
  let manifest = renamed(readFileSync(join(portal, 'ngsw.json'), 'utf8'));
  for (const name of readdirSync(portal).filter((name) => /\.(js|html)$/.test(name))) {
    const text = readFileSync(join(portal, name), 'utf8');
    rmSync(join(portal, name));
    writeFileSync(join(portal, renamed(name)), renamed(text));
    manifest = manifest.replace(hash('sha1', text), hash('sha1', renamed(text)));
  }
  writeFileSync(join(portal, 'ngsw.json'), manifest);
  return { build: join(root, 'dist'), remove: () => rmSync(root, { recursive: true }) };
}

it('plays every game offline after one visit, under a base path, and posts once it is back', async () => {
  const site = await using(startBreakroom(['--base-path', '/portal/arcade/']), 'dispose');
  const { page, faults } = await newVisitor(WITH_WORKER);
  await page.goto(`${site.url}2048`);
  await page.waitForSelector('br-tile');
  expect(page.context().serviceWorkers()).toEqual([]);
  await untilKept(page);
  const session = await page.context().newCDPSession(page);
  expect(await session.send('Page.getAppManifest')).toMatchObject({
    errors: [],
    manifest: { scope: site.url },
  });

  await site.stop();
  await page.context().setOffline(true);
  for (const game of GAME_IDS) {
    await page.goto(site.url + game);
    await playForPoints(page, game);
    expect(await post(page, 'Ada')).toContain('waiting in this browser');
  }

  await site.start();
  await page.context().setOffline(false);
  await page.waitForFunction(
    () => localStorage.getItem('breakroom:outbox')!.includes('"posts":[]'),
    null,
    { timeout: 40_000 },
  );
  const { scores } = await site.callApi('export');
  expect(scores.map(({ game, name }: Record<string, string>) => `${game} ${name}`).sort()).toEqual(
    GAME_IDS.map((game) => `${game} Ada`).sort(),
  );
  expect(faults).toEqual([]);
});

it('plays on when a proxy answers for a stopped server with its own 502', async () => {
  const company = await using(startCompany(), 'dispose');
  const { page } = await newVisitor(WITH_WORKER);
  await page.goto(`${company.url}2048`);
  await untilKept(page);
  await company.breakroom.stop();
  for (const game of ['2048-3x3', '2048-5x5']) {
    await page.goto(company.url + game);
    await playForPoints(page, '2048');
    expect((await savedRun(page, game)).inputs).not.toBe('');
  }
});

it('plays offline behind a proxy that adds a banner to each page', async () => {
  const directives = `proxy_set_header Accept-Encoding ''; sub_filter '</body>' '<p id="banner">Confidential $request_id</p></body>';`;
  const company = await using(startCompany(undefined, { directives }), 'dispose');
  const { page } = await newVisitor(WITH_WORKER);
  await page.goto(`${company.url}2048`);
  expect(await page.locator('#banner').count()).toBe(1);
  await untilKept(page);
  await company.breakroom.stop();
  await page.goto(`${company.url}2048-3x3`);
  await playForPoints(page, '2048');
  expect((await savedRun(page, '2048-3x3')).inputs).not.toBe('');
});

it('lets a sign-on redirect through the service worker, for a page and for a score', async () => {
  const { url } = await using(startCompany(), 'dispose');
  const { page } = await newVisitor(WITH_WORKER);
  const context = page.context();
  await page.goto(`${url}2048`);
  await untilKept(page);
  await playForPoints(page, '2048');

  await context.clearCookies();
  await button(page, 'Post my score').click();
  const opening = context.waitForEvent('page');
  await page.getByRole('dialog').getByRole('button', { name: 'Sign in' }).click();
  await (await opening).waitForSelector('br-game-card');

  expect(await context.cookies()).toMatchObject([{ name: 'user', value: 'gildong' }]);
  await (await opening).getByText('홍길동').waitFor();
});

it.each(['allow', 'block'] as const)(
  'offers a new release between games only, where service workers: %s',
  async (serviceWorkers) => {
    const site = await using(startBreakroom(), 'dispose');
    const { page } = await newVisitor({ serviceWorkers });
    const { build } = await using(nextRelease(), 'remove');
    await page.goto(site.url);
    await page.getByRole('link', { name: 'Play 2048', exact: true }).click();
    await playForPoints(page, '2048');
    if (serviceWorkers === 'allow') await untilKept(page);

    await site.stop();
    await site.start(build);
    await page.waitForTimeout(4000);
    expect(await button(page, 'Update').count()).toBe(0);
    await page.locator('a.home').click();
    await button(page, 'Update').click();
    await page.waitForSelector('script[src^=main-00]', { state: 'attached' });
    await page.getByRole('link', { name: 'Resume' }).waitFor();
  },
);

it('reloads once for a chunk that has gone, with the game kept', async () => {
  const site = await using(startBreakroom(), 'dispose');
  const { page } = await newVisitor();
  const { build } = await using(nextRelease(), 'remove');
  await page.goto(`${site.url}2048`);
  await playForPoints(page, '2048');
  const { cells } = stateAfter(await savedRun(page, '2048'));
  let loads = 0;
  page.on('load', () => loads++);

  await site.stop();
  await site.start(build);
  await page.locator('a.home').click();
  await page.getByRole('link', { name: 'Resume' }).click();
  await eventually(async () => {
    const shown = await page.getByRole('gridcell').allTextContents();
    expect([shown.map(Number), loads]).toEqual([cells, 1]);
  });

  await page.route('**/chunk-*', (route) => route.fulfill({ status: 404 }));
  await page.locator('a.home').click();
  await page.getByRole('link', { name: /Play.*Brick/ }).click();
  await page.getByText('could not be loaded').waitFor();
  await page.waitForTimeout(1000);
  expect(loads).toBe(1);
});
