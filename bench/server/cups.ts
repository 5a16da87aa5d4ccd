import { addDays, weeklyCupId } from '@breakroom/contract';
import { startPostgres } from '@breakroom/testing/postgres';
import { startBreakroom } from '@breakroom/testing/site';
import { alternate, figure, median, millisecondsOf, report } from '../measure';

const PLAYERS = 5000;
const MONDAY = '2020-01-06';
const GAMES = ['2048-3x3', 'brick-rush', 'finger-wag-journey'];
const MAX_RATIO = 5;

/** Every player on every one of the week's 15 boards. */
function fullWeek() {
  return GAMES.flatMap((game, mode) =>
    [0, 1, 2, 3, 4].flatMap((days) => {
      const day = addDays(MONDAY, days);
      return Array.from({ length: PLAYERS }, (_, n) => ({
        game,
        day,
        name: `Player ${n}`,
        score: 1 + ((n * (7919 + 30 * days + 6 * mode)) % 9973),
        date: `${day}T12:00:00Z`,
      }));
    }),
  );
}

export async function benchCups() {
  const postgres = await startPostgres();
  const stores = { file: [], PostgreSQL: ['--database-url', await postgres.newDatabase()] };
  for (const [store, flags] of Object.entries(stores)) {
    const site = await startBreakroom(flags);
    await site.callApi('import', { version: 1, boards: [], scores: fullWeek() });
    const [cup, top] = [`cups/${weeklyCupId(MONDAY)}`, `games/${GAMES[0]}/scores?day=${MONDAY}`];
    // Each read has a new address, so that it reaches the database and no kept answer.
    const timeOf = (path: string) =>
      millisecondsOf(() =>
        site.callApi(`${path}${path.includes('?') ? '&' : '?'}at=${performance.now()}`),
      );
    const { playerCount } = await site.callApi(cup);
    if (playerCount !== PLAYERS) throw new Error(`The cup has ${playerCount} players.`);

    const typical = (path: string) => async () => {
      const times = [];
      for (let count = 0; count < 21; count++) times.push(await timeOf(path));
      return median(times);
    };
    const [board, ...cups] = await alternate(...[top, cup, `${cup}?name=Player%200`].map(typical));
    report(
      `${store}: a final cup of ${figure(PLAYERS)} players, its top 10 and one player's place`,
      cups.map((time) => `${figure(time / board!)}×`).join(' and ') +
        ` a board's ${figure(board!)} ms`,
      `${MAX_RATIO}×`,
      Math.max(...cups) / board! <= MAX_RATIO,
    );
    await site.dispose();
  }
  await postgres.dispose();
}
