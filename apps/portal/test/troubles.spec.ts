import { addDays } from '@breakroom/contract';
import { play2048, savedRunText } from '@breakroom/testing';
import { ADMIN_TOKEN, startBreakroom } from '@breakroom/testing/site';
import { hash } from 'node:crypto';
import type { Page } from 'playwright-core';
import { button, cleanups, eventually, sharedSite, withSaves } from './site';

const { visit, site, newVisitor } = sharedSite();
const using = cleanups();
const FRAME = { viewport: { width: 420, height: 560 } };

const answerAsProxy = (page: Page, status: number) =>
  page.route('**/api/**', (route) =>
    route.fulfill({ status, contentType: 'application/json', body: '{"message":"No"}' }),
  );

async function expectInView(page: Page, name: string) {
  const { y, height } = (await button(page, name).boundingBox())!;
  expect([y >= 0, y + height <= FRAME.viewport.height]).toEqual([true, true]);
}

async function unlock(path: string) {
  const page = await visit(path);
  await page.locator('input[type=password]').fill(ADMIN_TOKEN);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^(Players|플레이어)$/ }).click();
  await page.waitForSelector('br-player-list');
  return page;
}

beforeAll(async () => {
  const { day } = await site().callApi('games/2048/daily');
  const scores = Array.from({ length: 30 }, (_, index) => ({
    game: '2048',
    name: `P${index}`,
    score: index + 1,
  }));
  await site().callApi('import', {
    version: 1,
    scores: [...scores, ...scores.map((entry) => ({ ...entry, day: addDays(day, -3) }))],
  });
});

it("tells an administrator of an expired sign-in and of a gateway's fault, and keeps their form", async () => {
  const page = await unlock('admin');
  await button(page, 'Tournaments').click();
  await page.getByLabel('Title').fill('Spring');
  for (const [status, words] of [
    [502, 'gateway'],
    [401, 'sign-in has expired'],
  ] as const) {
    await answerAsProxy(page, status);
    await page.waitForTimeout(500);
    await button(page, 'Make the tournament').click();
    await page.getByRole('alert').filter({ hasText: words }).waitFor();
  }
  await button(page, 'Sign in').waitFor();
  expect(await page.getByLabel('Title').inputValue()).toBe('Spring');
});

it("words a refusal in Korean, by the form's labels, and names what a preview leaves out", async () => {
  const page = await unlock('admin?lang=ko');
  const alert = () => page.getByRole('alert').innerText();
  const choose = (text: string) =>
    page
      .getByLabel('CSV 파일')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await button(page, '대회').click();
  await page.getByLabel('제목').fill('봄');
  await button(page, '대회 만들기').click();
  expect(await alert()).toBe('‘집계할 일일 도전’을 하나 이상 골라 주세요.');

  await button(page, '파일').click();
  await choose('이름,점수\n김,1\n합 계,1');
  await eventually(async () => expect(await alert()).toMatch(/^[^a-z]*3행.*합 계[^a-z]*$/));
  await choose('이름,점수,비고\nP0,1\nP1,2\n김,1');
  await page.getByText('읽지 않는 열: 비고').waitFor();
  await page.getByText('이미 있는 기록이라 건너뛰어요. 행: 2–3').waitFor();
});

it("shows a long board's expired sign-in in view, and no warning about saving", async () => {
  const { page } = await newVisitor(FRAME);
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('') }),
  );
  await page.goto(`${site().url}2048/scores?embed&limit=25`);
  await button(page, 'Show more').waitFor();
  await answerAsProxy(page, 401);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expectInView(page, 'Sign in');
  expect(await page.getByText('Not saved').count()).toBe(0);

  await page.getByRole('link', { name: 'Play' }).click();
  await page.getByText('Not saved').waitFor();
});

it("says in view that a cup's Show more has failed, and keeps its rows", async () => {
  const { day } = await site().callApi('games/2048/daily');
  const { id } = await site().callApi('cups', {
    title: 'T',
    games: ['2048'],
    from: addDays(day, -3),
    to: day,
    bestDays: 1,
    weekends: true,
  });
  const page = await visit(`cups/${id}`, {}, FRAME);
  await button(page, 'Show more').waitFor();
  await answerAsProxy(page, 502);
  await button(page, 'Show more').click();
  await expectInView(page, 'Try again');
  expect(await page.locator('tbody tr').count()).toBe(25);

  await page.unrouteAll();
  await page.waitForTimeout(500);
  await button(page, 'Try again').click();
  await eventually(async () => expect(await page.locator('tbody tr').count()).toBe(30));
});

it('keeps the game that release 2 saved for an address with capitals', async () => {
  const company = await using(
    startBreakroom(['--trust-proxy', 'loopback', '--user-header', 'X-User']),
    'dispose',
  );
  const user = 'Mina.Park@corp.example';
  const { page } = await newVisitor({ extraHTTPHeaders: { 'X-User': user } });
  const run = play2048(1, 30);
  const player = hash('sha256', `me ${user}`).slice(0, 32);
  await withSaves(page, {
    'signed-in': JSON.stringify({ version: 1, player, name: 'Old' }),
    'run:2048': savedRunText(run),
  });
  await page.goto(`${company.url}2048`);
  await page.waitForFunction(() => !localStorage['breakroom:signed-in'].includes('Old'));
  await page.reload();
  await button(page, 'Post my score').click();
  await page.getByLabel('Your name').fill('Mina');
  await page.keyboard.press('Enter');
  await eventually(async () =>
    expect((await company.callApi('export')).scores).toMatchObject([{ score: run.score }]),
  );
});
