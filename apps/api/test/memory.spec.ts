import { paddedRun } from '@breakroom/testing';
import { startWith } from './command';

it('answers a flood of long runs with 201 or 503, and stores each that it took', async () => {
  const server = await startWith([], { env: { NODE_OPTIONS: '--max-old-space-size=256' } });
  const bodies = Array.from({ length: 60 }, (_, seed) => JSON.stringify(paddedRun(seed, 2.4)));
  const replies = await Promise.all(
    bodies.map((body) => server.post(body, 'application/json', 'brick-breaker')),
  );
  const taken = replies.filter(({ status }) => status === 201);

  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([201, 503]));
  expect((await server.admin('GET', '/export?format=csv')).body.trim().split('\n')).toHaveLength(
    taken.length + 1,
  );
});
