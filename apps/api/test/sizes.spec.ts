import { SIZE_RUNS_2048 } from '@breakroom/testing';
import { hash } from 'node:crypto';
import { problem, startServer, type Server } from './server';

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

it.each(SIZE_RUNS_2048)('takes the $game run $seed for $score alone', async (run) => {
  const submit = (score: number) =>
    server.post(JSON.stringify({ name: 'Ada', ...run, score }), 'application/json', run.game);
  expect(await submit(run.score + 4)).toMatchObject(problem(422, `replay gives ${run.score}.`));

  const { status, body: entry } = await submit(run.score);
  expect([status, entry]).toMatchObject([201, { game: run.game, score: run.score }]);
  expect((await server.request(`/api/v1/scores/${entry.id}/replay`)).body).toEqual(run);

  const board = await server.request(`/api/v1/games/${run.game}/scores?limit=100`);
  expect(board.body.entries).toContainEqual(entry);
  expect((await server.scores()).entries).toEqual([]);
});

it.each(['2048-3x3', '2048-5x5'])('gives %s a daily challenge of its own', async (game) => {
  const { day, seed } = (await server.request(`/api/v1/games/${game}/daily`)).body;
  expect(seed).toBe(hash('sha256', `breakroom:${game}:${day}`).slice(0, 32));
});
