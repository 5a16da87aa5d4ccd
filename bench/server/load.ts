import { play2048 } from '@breakroom/testing';
import { startPostgres } from '@breakroom/testing/postgres';
import { startBreakroom } from '@breakroom/testing/site';
import autocannon from 'autocannon';

export const BOARD_PATH = 'api/v1/games/2048/scores';
export const NO_LIMIT = ['--rate-limit', '0'];
export const SMALL_HEAP = ['--max-old-space-size=256'];
const DATE = '2020-01-01T00:00:00.000Z';
const PLAYERS = 500;

let nextSeed = 0;

/** Submissions of 200 moves, each with a seed that no other has. */
export function newSubmissions(count: number) {
  const submissions = [];
  while (submissions.length < count) {
    const run = play2048(nextSeed++, 200);
    if (run.inputs.length === 200)
      submissions.push({ name: `Player ${nextSeed % PLAYERS}`, ...run });
  }
  return submissions;
}

/** Submissions as the entries of an export. */
export function entriesOf(submissions: ReturnType<typeof newSubmissions>, game = '2048') {
  return submissions.map(({ rules, inputs, ...fields }) => ({
    ...fields,
    game,
    date: DATE,
    replay: { rules, inputs },
  }));
}

/** Requests a second over 32 connections. Any answer but `status` fails the benchmark. */
export async function rateOf(url: string, amount: number, bodies?: string[]) {
  const status = bodies ? 201 : 200;
  let sent = 0;
  let [answered, endedAt] = [0, 0];
  const request: autocannon.Request = {
    onResponse: (got) => {
      if (got === status) answered++;
      endedAt = performance.now();
    },
    ...(bodies && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      setupRequest: (next) => ({ ...next, body: bodies[sent++] }),
    }),
  };
  const startedAt = performance.now();
  await autocannon({
    url,
    amount,
    // Makes each `[<id>]` in the address a new text.
    idReplacement: url.includes('[<id>]'),
    connections: 32,
    sampleInt: 50,
    timeout: 60,
    requests: [request],
  });
  if (answered !== amount)
    throw new Error(`${amount - answered} requests to ${url} were not answered ${status}.`);
  return amount / ((endedAt - startedAt) / 1000);
}

/** Calls `work` for each store, with the means to start servers on it. */
export async function onEachStore(
  work: (store: string, start: typeof startFilled) => Promise<void>,
) {
  await work('file', startFilled);
  const postgres = await startPostgres();
  await work('PostgreSQL', async (count, flags = []) =>
    startFilled(count, [...flags, '--database-url', await postgres.newDatabase()]),
  ).finally(postgres.dispose);
}

/** A server with `count` runs on the 2048 board. */
export async function startFilled(count: number, flags: string[] = []) {
  const site = await startBreakroom(flags, SMALL_HEAP);
  const allTime = entriesOf(newSubmissions(count));
  const result = await site.callApi('import', { version: 1, scores: allTime });
  if (result.imported !== count) throw new Error(JSON.stringify(result));
  return site;
}
