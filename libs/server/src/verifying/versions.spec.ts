import { numberedSeed } from '@breakroom/testing';
import { STORES, newPlace, problem } from '@breakroom/testing/api';
import { startServer, type Server } from '../../test/server';

const runIn = (rules: number, score: number, inputs = '123') => ({
  game: 'adding',
  rules,
  seed: numberedSeed(rules),
  inputs,
  score,
});
const RUNS = [runIn(2, 12), runIn(1, 6)];

const submit = (server: Server, run: object) =>
  server.post(JSON.stringify({ name: 'Ada', ...run }), 'application/json', 'adding');

async function replaysOn(server: Server) {
  const { entries } = (await server.request('/api/v1/games/adding/scores')).body;
  const replayOf = async ({ id }: { id: string }) =>
    (await server.request(`/api/v1/scores/${id}/replay`)).body;
  return Promise.all(entries.map(replayOf));
}

let server: Server;
beforeAll(async () => {
  server = await startServer({ offeredGames: ['adding'] });
});

it('lists a game under its latest version', async () => {
  expect((await server.request('/api/v1/games')).body).toMatchObject([
    { id: 'adding', family: 'adding', rules: 2 },
  ]);
});

it.each(STORES)('on the %s store, posts, replays and imports every version', async (store) => {
  const old = await startServer(await newPlace(store));
  for (const run of RUNS) expect((await submit(old, run)).status).toBe(201);
  expect(await replaysOn(old)).toEqual(RUNS);

  const site = await startServer(await newPlace(store));
  const exported = JSON.stringify((await old.admin('GET', '/export')).body);
  expect((await site.admin('POST', '/import', exported)).body).toEqual({ imported: 2, skipped: 0 });
  expect(await replaysOn(site)).toEqual(RUNS);
});

// Long enough to be replayed on a worker thread.
const LONG = '1'.repeat(5000);

it.each([
  ['"score" is 12, but the replay gives 6.', runIn(1, 12)],
  ['"score" is 6, but the replay gives 12.', runIn(2, 6)],
  ['"inputs" is over the limit of 20 inputs.', runIn(1, 20, LONG)],
  ['"inputs" goes on at input 11, after the game has ended.', runIn(2, 20, LONG)],
  ['"rules" is 3, but this server plays version 2 and earlier.', runIn(3, 12)],
  ['"rules" is 0, but this server plays version 2 and earlier.', runIn(0, 6)],
])('judges a post and an import by the version that they name: %s', async (detail, run) => {
  expect(await submit(server, run)).toMatchObject(problem(422, detail));

  const { rules, inputs, ...fields } = run;
  const entry = { ...fields, name: 'Ada', date: '2030-01-31', replay: { rules, inputs } };
  const archive = JSON.stringify({ version: 1, scores: [entry] });
  expect(await server.admin('POST', '/import', archive)).toMatchObject(problem(422, detail));
});
