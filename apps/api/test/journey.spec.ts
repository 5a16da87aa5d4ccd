import { playJourney } from '@breakroom/testing';
import { problem, startServer, type Server } from './server';

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const submit = (run: object) =>
  server.post(JSON.stringify({ name: 'Ada', ...run }), 'application/json', 'finger-wag-journey');

it('raises a journey that was posted part-way, for the score that its replay gives', async () => {
  const { run } = playJourney(1);
  const early = await submit(playJourney(1, { until: ({ results }) => results.length === 2 }).run);
  expect(early).toMatchObject({ status: 201, body: { verified: true } });
  expect(await submit({ ...run, score: run.score + 1 })).toMatchObject(
    problem(422, `replay gives ${run.score}`),
  );
  expect(await submit(run)).toMatchObject({ body: { id: early.body.id, score: run.score } });
});

it('refuses a rival that was not on offer', async () => {
  const { run } = playJourney(2, {
    until: ({ results, phase }) => results.length === 1 && phase.kind === 'rival',
  });
  expect(await submit({ ...run, inputs: `${run.inputs}2` })).toMatchObject(
    problem(422, 'not on offer'),
  );
});
