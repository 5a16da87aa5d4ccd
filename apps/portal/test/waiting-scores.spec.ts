import { play2048, rules5x5, savedRunText } from '@breakroom/testing';
import { startBreakroom } from '@breakroom/testing/site';
import type { Page } from 'playwright-core';
import { button, cleanups, eventually, playForPoints, post, sharedSite } from './site';

const { visit, site, newVisitor } = sharedSite();
const using = cleanups();
const PROXY_PAGE = { contentType: 'text/html', body: '<h1>No</h1>' };

async function startPosting(page: Page, name: string) {
  await button(page, 'Post my score').click();
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

it("keeps a score through a proxy's 404, and the open dialog follows it to the board", async () => {
  const page = await visit('2048', { 'run:2048': savedRunText(play2048(1, 30)) });
  await page.route('**/api/**', (route) => route.fulfill({ status: 404, ...PROXY_PAGE }));
  await startPosting(page, 'Ada');
  await page.getByRole('heading', { name: 'Waiting to send' }).waitFor();
  await page.unrouteAll();
  await page.getByRole('heading', { name: 'On the leaderboard!' }).waitFor();
  expect(await page.locator('.outcome').innerText()).toContain('rank 1');
});

it('follows a score that the tab for signing in has sent', async () => {
  const page = await visit('2048', { 'run:2048': savedRunText(play2048(2, 30)) });
  await page.route('**/scores', (route) => route.fulfill({ status: 401, ...PROXY_PAGE }));
  await startPosting(page, 'Grace');
  await page.getByRole('dialog').getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('heading', { name: 'On the leaderboard!' }).waitFor();
  await eventually(async () => expect(await page.getByText('has expired').count()).toBe(0));
});

it('gives the same rank in the dialog as on the board', async () => {
  for (const seed of [3, 4, 5])
    await site().callApi('games/2048-5x5/scores', {
      name: 'Keen',
      ...play2048(seed, 90, rules5x5),
    });
  const page = await visit('2048-5x5', { 'run:2048-5x5': savedRunText(play2048(6, 20, rules5x5)) });
  expect(await post(page, 'Alan')).toContain('rank 2');
  await page.getByRole('link', { name: 'Full leaderboard' }).click();
  expect(await page.locator('br-board-page .own .rank').innerText()).toBe('2');
});

it('says why a board shows no more, or has gone stale, and keeps its rows', async () => {
  for (const seed of [7, 8])
    await site().callApi('games/2048/scores', { name: `P${seed}`, ...play2048(seed, 30) });
  const page = await visit('2048/scores?embed&limit=1');
  await button(page, 'Show more').waitFor();
  let status = 502;
  await page.route('**/api/**', (route) => route.fulfill({ status, ...PROXY_PAGE }));
  await button(page, 'Show more').click();
  await page.getByText('could not be updated').waitFor();
  status = 401;
  await page.waitForTimeout(500);
  await button(page, 'Try again').click();
  await button(page, 'Sign in').waitFor();
  expect(await page.locator('tbody tr').count()).toBe(1);
});

it('keeps games, bests and waiting scores for whoever played them', async () => {
  const flags = ['--trust-proxy', 'loopback', '--user-header', 'X-User'];
  const company = await using(startBreakroom(flags), 'dispose');
  const { page } = await newVisitor();
  const signIn = async (user: string) => {
    await page.setExtraHTTPHeaders({ 'X-User': user });
    await page.goto(`${company.url}2048`, { waitUntil: 'commit' });
  };
  const shown = () => page.locator('br-score-board dd').allInnerTexts();
  await signIn('ada');
  await playForPoints(page, '2048');
  await page.route('**/scores', (route) => route.abort());
  expect(await post(page, 'Ada')).toContain('waiting');
  const [waiting] = await page.evaluate(() => JSON.parse(localStorage['breakroom:outbox']).posts);

  await signIn('alan');
  await page.unrouteAll();
  await eventually(async () => expect(await shown()).toEqual(['0', '0']));
  expect((await company.callApi('export')).scores).toEqual([]);

  await signIn('ada');
  await button(page, 'Posted').waitFor();
  expect(await shown()).toEqual([`${waiting.score}`, `${waiting.score}`]);
  expect((await company.callApi('export')).scores).toMatchObject([{ score: waiting.score }]);
});
