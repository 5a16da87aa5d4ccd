import {
  RUNS_2048,
  play2048,
  rules2048,
  rules3x3,
  rules5x5,
  savedRunText,
  stateAfter,
} from '@breakroom/testing';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { WITH_WORKER, button, eventually, post, savedRun, sharedSite } from './site';
import { untilKept } from './until-kept';

const { site, visit } = sharedSite();

const GAME = '2048-3x3';
const lostGame = (seed: number | string, rules = rules3x3) => play2048(seed, Infinity, rules);
const LOST = lostGame(3);
const savesOf = (run: typeof LOST, game = GAME) => ({ [`run:${game}`]: savedRunText(run) });

/** Gives the number of moves before the costliest one. */
async function openCostliestMove(page: Page) {
  await button(page, 'Review').click();
  const costliest = button(page, /^Move \d/);
  await costliest.waitFor({ timeout: 60_000 });
  const position = Number(/Move (\d+)/.exec(await costliest.innerText())![1]) - 1;
  await press(page, /^Move \d/);
  await page.waitForSelector('br-review-replay');
  return position;
}

/** By keyboard, because a quick second click in the same place is taken for a double tap. */
const press = (page: Page, name: string | RegExp) => button(page, name).press('Enter');

const cellsIn = async (page: Page, selector: string) =>
  (await page.locator(`${selector} [role=gridcell]`).allTextContents()).map(Number);

const cellsAfter = (run: typeof LOST, moves: number, rules = rules3x3) =>
  stateAfter({ ...run, inputs: run.inputs.slice(0, moves) }, rules).cells;

it.each([rules3x3, rules2048, rules5x5])('opens the costliest move of $id', async (rules) => {
  const run = lostGame(3, rules);
  const page = await visit(rules.id, savesOf(run, rules.id));
  const position = await openCostliestMove(page);

  expect(await cellsIn(page, 'br-review-replay')).toEqual(cellsAfter(run, position, rules));
  const played = [...rules.decode(run.inputs)][position];
  const arrows = page.locator('br-review-replay .stage br-move-arrow');
  expect(await arrows.evaluateAll((all) => all.map(({ className }) => className))).toEqual([
    played,
    expect.stringContaining('best'),
  ]);
  await page.keyboard.press('ArrowLeft');
  await eventually(async () =>
    expect(await cellsIn(page, 'br-review-replay')).toEqual(cellsAfter(run, position - 1, rules)),
  );
});

it('leaves the game ranked', async () => {
  const page = await visit(GAME, savesOf(lostGame(4)));
  await openCostliestMove(page);
  await page.keyboard.press('Escape');
  expect(await post(page, 'Mina')).toContain('Verified');
});

it('asks before a try costs an unposted score, and then goes on unranked', async () => {
  const page = await visit(GAME, savesOf(LOST));
  const position = await openCostliestMove(page);
  await press(page, 'Try from here');
  await press(page, 'Cancel');
  await page.getByText(`Move ${position + 1} of`).waitFor();
  expect((await savedRun(page, GAME)).inputs).toBe(LOST.inputs);

  await press(page, 'Try from here');
  await press(page, 'Practise without posting');
  await page.getByText('Practice, unranked').waitFor();
  expect(await cellsIn(page, 'br-2048-page')).toEqual(cellsAfter(LOST, position));
  for (const key of 'wasd') await page.keyboard.press(key);
  const saved = await savedRun(page, GAME);
  expect([saved.isPractice, saved.inputs.length > position]).toEqual([true, true]);
});

it('keeps a game that another tab began while the question was open', async () => {
  const page = await visit(GAME, savesOf(LOST));
  await openCostliestMove(page);
  await press(page, 'Try from here');
  await button(page, 'Practise without posting').waitFor();
  const other = play2048(9, 5, rules3x3);
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key!, text!),
    [`breakroom:run:${GAME}`, savedRunText(other, { revision: 2 })],
  );
  await press(page, 'Practise without posting');
  await page.getByText('changed in another tab').waitFor();
  expect(await savedRun(page, GAME)).toMatchObject({ seed: other.seed, inputs: other.inputs });
});

it.each([
  ['asking about the game in progress', 20, savesOf(play2048(9, 15, rules3x3))],
  ['with nothing to ask', 21, {}],
])("tries from a posted run's replay, %s", async (_, seed, saves) => {
  const run = lostGame(seed);
  const { id } = await site().callApi(`games/${GAME}/scores`, { ...run, name: 'Jun' });
  const page = await visit(`replay/${id}`, saves);
  const position = await openCostliestMove(page);
  await press(page, 'Try from here');
  if (`run:${GAME}` in saves) await press(page, 'Restart without posting');

  await page.getByText('Practice, unranked').waitFor();
  expect(await cellsIn(page, 'br-2048-page')).toEqual(cellsAfter(run, position));
});

it('stops, shows what it has, and goes on', async () => {
  const [longest] = RUNS_2048.toSorted((a, b) => b.inputs.length - a.inputs.length);
  const { seed, inputs, score } = longest!;
  const body = { rules: 1, seed, inputs, score, name: 'Jun' };
  const page = await visit(`replay/${(await site().callApi('games/2048/scores', body)).id}`);
  await button(page, 'Review').click();
  await page.getByText(/^[1-9][\d,]* of [\d,]+ moves/).waitFor();
  await page.keyboard.press('Enter');
  await page.getByText('Stopped after').waitFor();
  await page.getByRole('img', { name: /^Board health/ }).waitFor();
  await eventually(() => expect(page.workers()).toHaveLength(0));

  await page.keyboard.press('Enter');
  await eventually(() => expect(page.workers()).toHaveLength(1));
  await page.keyboard.press('Escape');
  await eventually(() => expect(page.workers()).toHaveLength(0));
});

it('says so when the search cannot be loaded, and tries again', async () => {
  const page = await visit(GAME, savesOf(LOST));
  await page.context().route('**/worker-*.js', (route) => route.abort());
  await button(page, 'Review').click();
  await page.getByText('The review could not be loaded').waitFor();
  await page.context().unrouteAll();
  await press(page, 'Try again');
  await page.getByText('Costliest moves').waitFor();
  expect(await page.getByText('could not be loaded').count()).toBe(0);
});

it('works offline', async () => {
  const page = await visit(GAME, savesOf(LOST), WITH_WORKER);
  await untilKept(page);
  await site().stop();
  try {
    await page.reload();
    expect(await openCostliestMove(page)).toBeGreaterThan(0);
  } finally {
    await site().start();
  }
});

it('is offered on an open daily board once the try is over', async () => {
  const { day, seed } = await site().callApi(`games/${GAME}/daily`);
  const text = savedRunText(lostGame(seed, rules3x3), { day });
  const page = await visit(`${GAME}/daily`, {
    [`run:${GAME}:daily-0`]: text,
    [`run:${GAME}:daily-1`]: text,
    player: '{"version":1,"name":"Reviewer"}',
  });
  await button(page, 'Review').click();
  await page.waitForSelector('br-replay-viewer');
  await button(page, 'Review').click();
  // A dialog's heading is in the page a moment before its text.
  await eventually(async () =>
    expect(await page.locator('br-review-dialog h2').first().innerText()).toContain('Review'),
  );
});

it('is offered in a daily challenge whose board has closed', async () => {
  const text = savedRunText(LOST, { day: '2020-01-01' });
  const page = await visit(`${GAME}/daily?day=2020-01-01`, { [`run:${GAME}:daily-0`]: text });
  expect(await openCostliestMove(page)).toBeGreaterThan(0);
});

it.each([
  [320, 568, 'light'],
  [844, 390, 'dark'],
] as const)('fits %i×%i and passes axe in the %s theme', async (width, height, colorScheme) => {
  const page = await visit(GAME, savesOf(LOST), {
    viewport: { width, height },
    colorScheme,
    reducedMotion: 'reduce',
  });
  await page.evaluate(axe.source);
  const faults = () =>
    page.locator('br-dialog-frame').evaluate(async (frame) => {
      const body = frame.querySelector('.body')!;
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(frame);
      return {
        overflow: body.scrollHeight - body.clientHeight + body.scrollWidth - body.clientWidth,
        small: [...frame.querySelectorAll<HTMLElement>('button, input')].filter(
          (control) => Math.min(control.offsetWidth, control.offsetHeight) < 44,
        ).length,
        violations: violations.map(({ id }) => id),
      };
    });

  await openCostliestMove(page);
  expect(await faults()).toEqual({ overflow: 0, small: 0, violations: [] });
  await press(page, 'Overview');
  await page.getByText('Costliest moves').waitFor();
  expect(await faults()).toEqual({ overflow: 0, small: 0, violations: [] });
});
