import { play2048 } from '@breakroom/testing';
import { ADMIN_TOKEN, startBreakroom, startHostPage } from '@breakroom/testing/site';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { WITH_WORKER, button, cleanups, eventually, sharedBrowser } from './site';
import { untilKept } from './until-kept';

const newVisitor = sharedBrowser('--host-resolver-rules=MAP *.test 127.0.0.1');
const using = cleanups();

/** A sign-on proxy at which everyone is signed in as `user`, as a cookie would have it. */
async function startSignedIn(target: string, user: string) {
  const proxy = createServer((from, to) =>
    from.pipe(
      request(
        new URL(from.url!, target),
        { method: from.method, headers: { ...from.headers, 'x-user': user } },
        (answer) => answer.pipe(to.writeHead(answer.statusCode!, answer.headers)),
      ),
    ),
  ).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return {
    port: (proxy.address() as AddressInfo).port,
    stop: () => proxy.close().closeAllConnections(),
  };
}

it.each([
  ['a secure context', '127.0.0.1', 'localhost'],
  ['plain http', 'arcade.test', 'portal.test'],
])(
  "on %s, another origin's page cannot act as a signed-in administrator",
  async (_, ownHost, otherHost) => {
    const host = await using(startHostPage(), 'stop');
    const other = `http://${otherHost}:${host.port}`;
    const flags = ['--trust-proxy', 'loopback', '--user-header', 'X-User', '--admins', 'boss'];
    const site = await using(
      startBreakroom([...flags, '--cors-origins', other, '--frame-ancestors', other]),
      'dispose',
    );
    await site.callApi('import?game=2048', [{ name: 'Ada', score: 8 }]);
    const own = `http://${ownHost}:${(await using(startSignedIn(site.url, 'boss'), 'stop')).port}`;
    const { page } = await newVisitor();

    await page.goto(`${other}/?frame=${own}/admin`);
    const statuses = await page.evaluate(async (api) => {
      const call = async (method: string, path: string) =>
        (await fetch(api + path, { method, credentials: 'include' })).status;
      await fetch(`${api}import?game=2048`, {
        method: 'POST',
        mode: 'no-cors',
        body: '[{"name":"X","score":9}]',
      });
      return [
        await call('GET', 'games'),
        await call('GET', 'export'),
        await call('DELETE', 'scores?name=Ada'),
      ];
    }, `${own}/api/v1/`);
    expect(statuses).toEqual([200, 403, 403]);
    await page.frameLocator('iframe').getByLabel('Admin token').waitFor();
    // Time in which it would have unlocked.
    await page.waitForTimeout(1500);
    expect(await page.frameLocator('iframe').locator('br-admin-tools').count()).toBe(0);

    await page.goto(`${own}/admin`);
    await button(page, 'Players').click();
    await button(page, /^Hide/).click();
    await page.getByText('Hidden', { exact: true }).waitFor();
    expect((await site.callApi('admin/audit')).events).toMatchObject([
      { who: 'boss', what: 'hide' },
      { who: 'token', what: 'import' },
    ]);
  },
);

it('previews a file from Korean Excel, imports it, and shows an erasure that fails', async () => {
  const site = await using(startBreakroom(['--time-zone', 'Asia/Seoul']), 'dispose');
  const { page } = await newVisitor({
    timezoneId: 'America/Los_Angeles',
  });
  await page.goto(`${site.url}admin`);
  await page.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await page.keyboard.press('Enter');
  await button(page, 'Files').click();
  const buffer = Buffer.from(
    '\xc0\xcc\xb8\xa7;\xc1\xa1\xbc\xf6;date\r\n\xb1\xe8;"3,120";2025. 3. 7.\r\n',
    'latin1',
  );
  await page
    .getByLabel('CSV file')
    .setInputFiles({ name: 'a.csv', mimeType: 'application/vnd.ms-excel', buffer });
  await page.getByRole('alert').filter({ hasText: 'not in the chosen “Encoding”' }).waitFor();
  await page.getByLabel('Encoding').selectOption('cp949');
  await page.getByRole('row', { name: '김 3,120 Mar 7, 2025, 00:00' }).waitFor();
  expect((await site.callApi('export')).scores).toEqual([]);
  await button(page, 'Import (1)').click();
  await page.getByText('Imported: 1.').waitFor();

  await button(page, 'Players').click();
  await button(page, /^More/).click();
  const answerAsProxy = () =>
    page.route('**/admin/players/*', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<h1>Sign in</h1>' }),
    );
  for (const fail of [answerAsProxy, () => site.stop()]) {
    await page.unrouteAll();
    await button(page, 'Erase this player').click();
    await page.getByText('Entries of 김: 1.').waitFor();
    await page
      .getByRole('alert')
      .filter({ hasText: 'No answer came' })
      .waitFor({ state: 'hidden' });
    await fail();
    await page.waitForTimeout(500);
    await button(page, 'Erase (1)').click();
    await page.getByRole('alert').filter({ hasText: 'No answer came' }).waitFor();
    expect(await page.locator('br-player-list li').innerText()).toContain('김');
  }
});

it('wears its own name, logo and language, with only its own modes, under a base path and offline', async () => {
  const title = '<i>하늘</i> & Co';
  const logo = resolve('apps/portal/public/art/2048.svg');
  const site = await using(
    startBreakroom([
      '--base-path',
      '/play/',
      '--title',
      title,
      '--logo',
      logo,
      '--accent',
      '#fee500',
      '--lang',
      'ko',
      '--games',
      '2048-5x5,finger-wag',
    ]),
    'dispose',
  );
  const { page, faults } = await newVisitor(WITH_WORKER);
  await page.goto(site.url);
  await untilKept(page);
  await site.stop();
  await page.reload();

  const play = page.locator('br-game-card a.play');
  await play.first().waitFor();
  expect(await play.evaluateAll((links) => links.map((link) => link.getAttribute('href')))).toEqual(
    ['/play/2048-5x5', '/play/finger-wag'],
  );
  expect([await page.title(), await page.locator('.home').innerText()]).toEqual([title, title]);
  expect(await page.locator('h1').innerText()).toBe('오늘의 라운드');
  await page.waitForFunction(
    'document.querySelector(".home img[src=\'logo.svg\']").naturalWidth > 0',
  );
  const colours = await page
    .locator('br-round-card .primary')
    .evaluate((link) => [getComputedStyle(link).backgroundColor, getComputedStyle(link).color]);
  expect(colours).toEqual(['rgb(254, 229, 0)', 'rgb(0, 0, 0)']);
  await play.last().click();
  await page.waitForSelector('br-lobby-screen .others');
  expect(await page.locator('br-lobby-screen a').count()).toBe(0);
  expect(faults).toEqual([]);
});

it('goes round on a lounge screen without a hidden player, through an outage and a new release', async () => {
  const flags = ['--title', 'Before'];
  const site = await using(startBreakroom(flags), 'dispose');
  const { day } = await site.callApi('games/2048/daily');
  const scores = ['Ada', 'Rude'].map((name) => ({ game: 'brick-rush', day, name, score: 9 }));
  await site.callApi('import', { version: 1, scores });
  await site.callApi('games/2048/scores', { name: 'Grace', ...play2048(1, 60) });
  await site.callApi('games/2048/scores', { name: 'Rude', ...play2048(2, 120) });
  const [{ id }] = (await site.callApi('admin/players?q=Rude')).players;
  await site.callApi(`admin/players/${id}`, { hidden: true }, 'PATCH');

  const { page, faults } = await newVisitor();
  await page.clock.install();
  await page.goto(`${site.url}tv`);
  await page.getByText('Ada').waitFor();
  const texts = new Set<string>();
  const until = (text: string) => untilShown(page, text, texts);
  for (const text of ['Weekly cup', '2048: the record', 'Grace', "Today's challenges"])
    await until(text);
  expect([...texts].join()).not.toContain('Rude');
  expect(await page.locator('br-board, br-record-replay').count()).toBe(0);
  expect(await page.getByRole('img', { name: site.url }).count()).toBe(1);

  // A request that is never answered must not stop the round.
  let stalled = 0;
  await page.route('**/ngsw.json*', () => void stalled++, { times: 1 });
  await until('Grace');
  await until("Today's challenges");
  expect(stalled).toBe(1);

  await site.stop();
  await until('Reconnecting');
  flags[1] = 'After';
  await site.start();
  await until('After');
  await page.getByText('Ada').waitFor();
  expect(faults).toEqual([]);
});

/** Runs the page's clock on until a text is on screen, and collects all that was shown meanwhile. */
function untilShown(page: Page, text: string, seen: Set<string>) {
  return eventually(async () => {
    const shown = await page.locator('br-tv-page').innerText({ timeout: 1000 });
    seen.add(shown);
    if (!shown.includes(text)) await page.clock.fastForward(3000);
    expect(shown).toContain(text);
  });
}
