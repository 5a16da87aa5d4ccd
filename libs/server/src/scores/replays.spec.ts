import { paddedRun, play2048 } from '@breakroom/testing';
import { problem } from '@breakroom/testing/api';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { startServer } from '../../test/server';

it('answers 304 until the run is raised', async () => {
  const server = await startServer();
  const path = `/api/v1/scores/${(await server.submit({ name: 'Ada', ...play2048(1, 20) })).body.id}/replay`;
  const headers = {
    'If-None-Match': (await server.request(path)).headers.get('ETag')!,
    'Cache-Control': 'max-age=0',
  };
  expect((await server.request(path, { headers })).status).toBe(304);
  await server.submit({ name: 'Ada', ...play2048(1, 60) });
  expect((await server.request(path, { headers })).body).toMatchObject(play2048(1, 60));
});

it('holds one copy of a long replay for everyone who leaves it unread, and only so many replays', async () => {
  const server = await startServer();
  const runs = Array.from({ length: 14 }, (_, seed) => paddedRun(seed, 2.4));
  const paths: string[] = [];
  for (const run of runs)
    paths.push(`/api/v1/scores/${(await server.submitTo('brick-breaker', run)).body.id}/replay`);
  const short = `/api/v1/scores/${(await server.submit({ name: 'Ada', ...play2048(1, 20) })).body.id}/replay`;

  // Each is asked for several times on one connection, which is more than its buffers take.
  const sockets = await Promise.all(
    paths.slice(0, -1).map(async (path) => {
      const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
      socket.write(`GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`.repeat(12));
      await once(socket, 'readable');
      return socket;
    }),
  );
  expect(await server.request(paths.at(-1)!)).toMatchObject(problem(503, 'long replays'));
  expect((await server.request(paths[0]!)).body.inputs === runs[0]!.inputs).toBe(true);
  expect((await server.request(short)).status).toBe(200);

  for (const socket of sockets) socket.destroy();
  while ((await server.request(paths.at(-1)!)).status !== 200) await setTimeout(50);
});
