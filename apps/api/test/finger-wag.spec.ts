import { GAUNTLET_RUNS } from '@breakroom/testing';
import { problem, startServer, type Server } from './server';

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const submit = (run: object) =>
  server.post(JSON.stringify({ name: 'Ada', rules: 1, ...run }), 'application/json', 'finger-wag');

it.each(GAUNTLET_RUNS)(
  'takes the Gauntlet run $seed for $score alone, and never for 0',
  async (run) => {
    expect(await submit({ ...run, score: run.score + 1 })).toMatchObject(
      problem(422, `replay gives ${run.score}`),
    );
    expect(await submit(run)).toMatchObject(
      run.score > 0
        ? { status: 201, body: { score: run.score, verified: true } }
        : problem(422, '"score" is 0'),
    );
  },
);
