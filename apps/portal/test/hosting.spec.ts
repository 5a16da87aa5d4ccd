import { launchLeanChromium } from '@breakroom/testing/browsers';
import { ADMIN_TOKEN, startBreakroom, startHostPage } from '@breakroom/testing/site';
import {
  GAME_IDS,
  button,
  cleanups,
  eventually,
  openPage,
  playForPoints,
  post,
  startTry,
} from './site';

const using = cleanups();
const ANY_NAME_IS_LOCAL = '--host-resolver-rules=MAP *.test 127.0.0.1';

it('breaks no security policy on any screen, over plain http under a host name', async () => {
  const site = await using(startBreakroom(['--base-path', '/arcade/']), 'dispose');
  const base = site.url.replace('127.0.0.1', 'intranet.test');
  const { page, faults } = await openPage(
    await using(launchLeanChromium(ANY_NAME_IS_LOCAL), 'close'),
  );
  page.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(base))
      faults.push(request.url());
  });

  for (const game of GAME_IDS) {
    await page.goto(base + game);
    await playForPoints(page, game);
    expect(await post(page, 'Ada')).toContain('Verified');
    await page.goto(`${base}${game}/scores`);
    await page.getByRole('link', { name: 'Watch' }).click();
    await button(page, 'Share').click();
    await button(page, 'Copy').click();
    await button(page, 'Copied').waitFor();
  }
  await page.goto(`${base}finger-wag/daily`);
  await startTry(page);
  await page.waitForSelector('br-hand');
  await page.goto(`${base}2048`);
  await button(page, 'Hint').click();
  await button(page, 'Practise').click();
  await page.waitForSelector('br-hint-arrow');
  await page.goto(`${base}admin`);
  await page.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await page.keyboard.press('Enter');
  await button(page, 'Files').click();
  await Promise.all([page.waitForEvent('download'), button(page, 'JSON').click()]);
  await page.goto(`${base}api/docs`);
  await page.getByText('Submit a run').click();
  await page.getByText('Over the rate limit').waitFor();
  await page.goto(`${base}nowhere`);
  await page.getByRole('link', { name: 'Go to the games' }).click();
  await page.waitForSelector('br-round-card');

  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(faults).toEqual([]);
});

it('is framed only by a listed origin, plays there with storage denied, and scrolls nothing', async () => {
  const host = await using(startHostPage(), 'stop');
  const site = await using(
    startBreakroom(['--frame-ancestors', `http://portal.test:${host.port}`]),
    'dispose',
  );
  const browser = await using(
    launchLeanChromium(ANY_NAME_IS_LOCAL, '--disable-local-storage'),
    'close',
  );
  const { page, faults } = await openPage(browser);
  const frame = page.frameLocator('iframe');
  const show = (hostName: string, path: string) =>
    page.goto(
      `http://${hostName}:${host.port}/?frame=${site.url.replace('127.0.0.1', 'arcade.test')}${path}?embed`,
    );

  for (const [path, target] of [
    ['finger-wag', '.speech'],
    ['brick-breaker', '.best'],
    ['2048', 'br-board'],
  ]) {
    await show('portal.test', path!);
    await frame.locator(target!).click();
    for (let round = 0; round < 5; round++) {
      for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'Space'])
        await page.keyboard.press(key);
    }
    await page.waitForTimeout(300);
    expect([path, await page.evaluate(() => scrollY)]).toEqual([path, 0]);
  }
  await frame.getByText('Not saved').waitFor();
  await frame.getByRole('button', { name: 'Post my score' }).click();
  await frame.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await frame.getByText('Verified').waitFor();
  expect(faults).toEqual([]);

  await show('other.test', '2048');
  await eventually(() => expect(faults).toEqual([expect.stringContaining('frame-ancestors')]));
});
