import { launchFirefox } from '@breakroom/testing/browsers';
import { startBreakroom } from '@breakroom/testing/site';
import { playBricks, savedRunText } from '@breakroom/testing';
import { GAME_IDS, cleanups, openPage, playEveryItem, playForPoints, post } from './site';

const using = cleanups();

it('verifies a run of each game that was played in Firefox', async () => {
  const site = await using(startBreakroom(), 'dispose');
  const firefox = await using(launchFirefox(), 'close');
  const { page, faults } = await openPage(firefox);
  for (const game of GAME_IDS) {
    await page.goto(`${site.url}${game}?lang=en`);
    await playForPoints(page, game);
    expect(await post(page, 'Ada')).toContain('Verified');
  }

  // Firefox resumes a long game by replaying it, and so arrives at the score by its own arithmetic.
  const { run } = playBricks(3, { until: ({ stage, phase }) => stage === 6 && phase === 'clear' });
  await page.goto(site.url);
  await page.evaluate(
    (text) => localStorage.setItem('breakroom:run:brick-breaker', text),
    savedRunText(run),
  );
  await page.goto(`${site.url}brick-breaker?lang=en`);
  expect(await post(page, 'Ada')).toContain(`Verified: ${run.score.toLocaleString('en')} points`);

  await page.close();

  // Another player, because Ada's unfinished game of Rush follows her from the server.
  const bo = await openPage(firefox);
  await bo.page.goto(`${site.url}brick-rush?lang=en`);
  const { score } = await playEveryItem(bo.page);
  expect(await post(bo.page, 'Bo')).toContain(`Verified: ${score.toLocaleString('en')} points`);
  expect([...faults, ...bo.faults]).toEqual([]);
});
