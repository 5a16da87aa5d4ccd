import { addDays, type Challenge } from '@breakroom/contract';
import { numberedSeed, play2048, playJourney, playRush, rules3x3 } from '@breakroom/testing';
import { startPostgres } from '@breakroom/testing/postgres';
import { startBreakroom, type Breakroom } from '@breakroom/testing/site';
import { Agent, request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { figure, median, millisecondsOf, report } from '../measure';

const PLAYERS = 5000;
const TRIES_A_REPLICA = 500;
const POSTS = 10;
/** As in the browser. */
const POST_GAP_MS = 4000;
const GAMES = ['2048-3x3', 'brick-rush', 'finger-wag-journey'];
const SEED = numberedSeed(3);
const SIGN_ON = ['--trust-proxy', 'loopback', '--user-header', 'X-User'];
const MAX_RATIO = 3;
const MAX_BEHIND_S = 5;
const agent = new Agent({ keepAlive: true });

/** Lighter than `fetch`, because the load is made on the cores that it is measured on. */
function call(site: Breakroom, user: string, path: string, body?: object) {
  const headers = { 'X-User': user, 'Content-Type': 'application/json' };
  return new Promise<string>((resolve, reject) => {
    request(
      `${site.url}api/v1/${path}`,
      { agent, headers, method: body ? 'POST' : 'GET' },
      (response) => {
        let text = '';
        response.on('data', (chunk) => (text += chunk));
        response.on('end', () =>
          response.statusCode! < 300 ? resolve(text) : reject(new Error(text)),
        );
      },
    )
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

/** For each mode, a try as it stands at each of its posts. */
const growingRuns = () =>
  [
    (step: number) => play2048(SEED, 5 * step, rules3x3),
    (step: number) => playRush(3, { until: ({ ticks }) => ticks >= 600 * step }).run,
    (step: number) => {
      let picks = 0;
      return playJourney(3, { until: () => picks++ >= 3 * step }).run;
    },
  ].map((runAt) => Array.from({ length: POSTS }, (_, step) => runAt(step + 1)));

export async function benchTries() {
  const postgres = await startPostgres();
  const flags = [...SIGN_ON, '--database-url', await postgres.newDatabase()];
  const sites = [await startBreakroom(flags), await startBreakroom(flags)] as const;
  const { day }: Challenge = await sites[0].callApi('games/2048/daily');
  const days = [4, 3, 2, 1, 0].map((ago) => addDays(day, -ago));
  const scores = GAMES.flatMap((game, mode) =>
    days.flatMap((day, index) =>
      Array.from({ length: PLAYERS }, (_, n) => ({
        game,
        day,
        name: `Player ${n}`,
        player: `p${n}`,
        team: `Team ${n % 40}`,
        score: 1 + ((n * (7919 + 30 * index + 6 * mode)) % 997),
      })),
    ),
  );
  const boards = GAMES.map((game) => ({ game, day, seed: SEED, closed: false }));
  await sites[0].callApi('import', { version: 1, boards, scores });
  // A whole week of boards, whichever day of the week it is.
  const { id } = await sites[0].callApi('cups', {
    title: 'Week',
    games: GAMES,
    from: days[0],
    to: day,
    bestDays: 3,
    weekends: true,
  });
  const lobby = [
    'me',
    'streak',
    'cups',
    `cups/${id}?limit=3`,
    `cups/${id}?limit=1&mine=true`,
    ...GAMES.flatMap((game) => [
      `games/${game}/daily`,
      `games/${game}/rivals?day=today&mine=true&score=100000000`,
      `games/${game}/scores?limit=1`,
    ]),
  ];
  let visits = 0;
  async function timeLobbies(isDone: () => boolean) {
    const times = [];
    while (!isDone()) {
      const [site, user] = [sites[visits % 2]!, `p${visits++}`];
      times.push(
        await millisecondsOf(() => Promise.all(lobby.map((path) => call(site, user, path)))),
      );
      await setTimeout(200);
    }
    return median(times);
  }
  await timeLobbies(() => visits === 20);
  const idle = await timeLobbies(() => visits === 60);

  const runs = growingRuns();
  async function playTry(n: number) {
    await setTimeout((n * POST_GAP_MS) / (2 * TRIES_A_REPLICA));
    for (const { rules, seed, inputs, score } of runs[n % 3]!) {
      const body = { name: `New ${n}`, day, rules, seed, inputs, score };
      await Promise.all([
        call(sites[n % 2]!, `n${n}`, `games/${GAMES[n % 3]}/scores`, body),
        setTimeout(POST_GAP_MS),
      ]);
    }
  }
  let isOver = false;
  /** Each probe is a new player, who posts to one replica and waits to be in the other's cup. */
  async function longestBehind() {
    let longest = 0;
    for (let n = 0; !isOver; n++) {
      await call(sites[0], `probe${n}`, `games/${GAMES[0]}/scores`, {
        name: 'Probe',
        day,
        ...runs[0]![5],
      });
      const wait = async () => {
        while (
          JSON.parse(await call(sites[1], `probe${n}`, `cups/${id}?mine=true`)).players.length === 0
        )
          await setTimeout(200);
      };
      longest = Math.max(longest, await millisecondsOf(wait));
    }
    return longest / 1000;
  }
  const playing = Promise.all(
    Array.from({ length: 2 * TRIES_A_REPLICA }, (_, n) => playTry(n)),
  ).finally(() => (isOver = true));
  const [busy, behind, tookMs] = await Promise.all([
    timeLobbies(() => isOver),
    longestBehind(),
    millisecondsOf(() => playing),
  ]);
  report(
    `A lobby's ${lobby.length} requests, beside ${figure((2000 * TRIES_A_REPLICA * POSTS) / tookMs)} posts a second`,
    `${figure(busy)} ms, ${figure(busy / idle)}× the idle ${figure(idle)}`,
    `${MAX_RATIO}×`,
    busy / idle <= MAX_RATIO,
  );
  report(
    'The longest that the cup is behind its boards',
    `${figure(behind)} s`,
    `${MAX_BEHIND_S} s`,
    behind <= MAX_BEHIND_S,
  );
  agent.destroy();
  await Promise.all(sites.map((site) => site.dispose()));
  await postgres.dispose();
}
