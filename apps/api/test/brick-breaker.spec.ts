import { playBricks } from '@breakroom/testing';
import { newFolder, problem, savedScoresIn, startServer, type Server } from './server';

const { run } = playBricks(1, { until: () => false, givesUp: ({ stage }) => stage === 3 });
const folder = newFolder();
let server: Server;

beforeAll(async () => {
  server = await startServer(folder);
});

const submit = (change = {}) =>
  server.post(
    JSON.stringify({ name: '홍길동', ...run, ...change }),
    'application/json',
    'brick-breaker',
  );

it('replays a whole game, and keeps it in the file and on its own board', async () => {
  expect(await submit({ score: run.score + 10 })).toMatchObject(
    problem(422, `replay gives ${run.score}`),
  );
  expect(await submit()).toMatchObject({
    status: 201,
    body: { game: 'brick-breaker', verified: true },
  });
  expect(savedScoresIn(folder)).toMatchObject([
    { game: 'brick-breaker', name: '홍길동', score: run.score },
  ]);
  expect((await server.scores()).entries).toEqual([]);
});

it.each([
  ['is cut', run.inputs.slice(0, 400), 400, 'cannot be read'],
  ['is not base64', '잘못된 기록', 400, 'cannot be read at input 1'],
  ['is empty', '', 400, 'cannot be read'],
  [
    'unpacks to four billion ticks',
    'C//'.repeat(1_000_000) + 'AAAA',
    422,
    'over the limit of 864000',
  ],
])('refuses a log that %s', async (_, inputs, status, detail) => {
  expect(await submit({ inputs })).toMatchObject(problem(status, detail));
});
