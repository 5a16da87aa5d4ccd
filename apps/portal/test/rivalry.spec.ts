import { AUTO_POST_ON, RIVALS_SEEN, play2048, rules3x3, savedRunText } from '@breakroom/testing';
import { startBreakroom } from '@breakroom/testing/site';
import type { Page } from 'playwright-core';
import { GAME_IDS, INSTANT_GAUNTLET, cleanups, eventually, sharedSite, withSaves } from './site';

const { site, visit, newVisitor } = sharedSite();
const using = cleanups();
const NAMED = { player: '{"version":1,"name":"Ada"}' };

const expectLine = (page: Page, text: string) =>
  eventually(async () => {
    expect((await page.locator('br-chase-slot').innerText()).trim()).toBe(text);
  });

it.each(GAME_IDS)('%s names the next score above, and not while offline', async (game) => {
  await site().callApi(`import?game=${game}`, [{ name: '<b>민지</b>', score: 119 }]);
  const page = await visit(game, INSTANT_GAUNTLET);
  await expectLine(page, '120 to pass <b>민지</b>');
  expect(await page.locator('br-chase-line b').count()).toBe(0);
  await page.context().setOffline(true);
  await expectLine(page, '');
  await page.context().setOffline(false);
  await expectLine(page, '120 to pass <b>민지</b>');
});

it('says who has passed the player, and not who was ahead already', async () => {
  const entry = (id: string, name: string, score: number, date: string) => ({
    game: '2048-5x5',
    id,
    name,
    score,
    date,
  });
  const scores = [
    entry('own', 'Ada', 500, '2025-01-01'),
    entry('a', 'Bo', 900, '2025-01-03'),
    entry('b', 'Cy', 600, '2025-01-02'),
  ];
  await site().callApi('import', { version: 1, scores });
  const page = await visit('', {
    ...NAMED,
    'best:2048-5x5': '{"version":1,"score":500}',
    rivals: RIVALS_SEEN,
  });
  expect(await page.locator('br-overtake-news a').innerText()).toBe('Cy passed you in 2048 5×5');
  await page.reload({ waitUntil: 'networkidle' });
  await page.waitForSelector('br-cup-cards h2');
  expect(await page.locator('br-overtake-news a').count()).toBe(0);
});

it("says in the lobby's card that the cup cannot be reached", async () => {
  const { page } = await newVisitor();
  await page.route('**/api/v1/**', (route) => route.abort());
  await page.goto(site().url);
  await eventually(async () =>
    expect(await page.locator('br-cup-cards').innerText()).toContain('cannot be reached'),
  );
});

it('posts by itself for the player who chose that, and not for the next one to sign in', async () => {
  const flags = ['--trust-proxy', 'loopback', '--user-header', 'X-User', '--name-header', 'X-User'];
  const office = await using(startBreakroom(flags), 'dispose');
  const { page } = await newVisitor();
  const run = play2048(4, Infinity, rules3x3);
  await withSaves(page, {
    'auto-post': AUTO_POST_ON,
    'run:2048-3x3': savedRunText({ ...run, inputs: run.inputs.slice(0, -1) }),
  });
  const finishAs = async (user: string) => {
    await page.setExtraHTTPHeaders({ 'X-User': user });
    await page.goto(`${office.url}2048-3x3`, { waitUntil: 'networkidle' });
    while (!(await page.locator('br-status-message').count()))
      for (const key of 'asdw') await page.keyboard.press(key, { delay: 20 });
  };

  await finishAs('ada');
  await expectLine(page, 'Posted · rank 1');
  await finishAs('bo');
  await page.locator('br-status-message button', { hasText: 'Post my score' }).waitFor();
  expect((await office.callApi('export')).scores).toMatchObject([{ player: 'ada' }]);
});
