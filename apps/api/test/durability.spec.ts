import { play2048 } from '@breakroom/testing';
import {
  knownSubmission,
  newFolder,
  problem,
  savedScoresIn,
  scoreFileIn,
} from '@breakroom/testing/api';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { submitUntilStopped } from './load';
import { runCommand, startServer } from './command';

it('keeps every acknowledged score and its replay through repeated kills', async () => {
  const folder = newFolder();
  const acknowledged = [];
  for (const count of [1, 25, 60, 110]) {
    const round = await submitUntilStopped(await startServer(folder), count, 'SIGKILL');
    expect(round.exitCode).toBeNull();
    acknowledged.push(...round.acknowledged);
  }

  const server = await startServer(folder);
  expect(acknowledged.length).toBeGreaterThanOrEqual(196);
  for (const { id, score, inputs } of acknowledged) {
    expect((await server.request(`/api/v1/scores/${id}`)).body).toMatchObject({
      score,
      verified: true,
    });
    expect((await server.request(`/api/v1/scores/${id}/replay`)).body).toMatchObject({ inputs });
  }
  expect(server.log().filter(({ level }) => level !== 'info')).toEqual([]);
});

it('ends cleanly on SIGTERM, with every acknowledged score saved', async () => {
  const folder = newFolder();
  const { acknowledged, exitCode } = await submitUntilStopped(
    await startServer(folder),
    40,
    'SIGTERM',
  );

  expect(exitCode).toBe(0);
  expect(savedScoresIn(folder).map(({ id }: { id: string }) => id)).toEqual(
    expect.arrayContaining(acknowledged.map(({ id }) => id)),
  );
});

describe('when a write falls short', () => {
  // The kernel writes up to this limit and then fails, as it does on a full disk.
  const smallDisk = { wrapper: ['bash', '-c', 'ulimit -f 2 && exec "$@"', 'bash'] };

  it.each([
    ['score file', (seed: number) => ({ name: '가'.repeat(24), ...play2048(seed, 12) })],
    ['replay log', (seed: number) => knownSubmission(seed === 0 ? 0 : 18)],
  ])(
    'of the %s, it answers 503, keeps the old files whole, and goes on reading',
    async (_, submission) => {
      const folder = newFolder();
      const contents = () =>
        [scoreFileIn(folder), join(folder, 'replays.jsonl')].map((path) =>
          readFileSync(path, 'utf8'),
        );
      const server = await startServer(folder, smallDisk);

      let accepted = -1;
      let before, reply;
      do {
        before = contents();
        reply = await server.submit(submission(++accepted));
      } while (reply.status === 201 && accepted < 50);

      expect(accepted).toBeGreaterThan(0);
      expect(reply).toMatchObject(problem(503, 'cannot write'));
      expect(contents()).toEqual(before);
      expect(savedScoresIn(folder)).toHaveLength(accepted);
      expect((await server.scores('limit=100')).entries).toHaveLength(accepted);
      await server.stop();
      expect(server.output.stdout).toContain('EFBIG');
      expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);

      expect((await (await startServer(folder)).submit(submission(accepted))).status).toBe(201);
    },
  );

  it('from the start, it still serves the board', async () => {
    const folder = newFolder();
    const scores = Array.from({ length: 50 }, (_, score) => ({
      game: '2048',
      name: 'Ada',
      score,
      date: '2030-01-31',
    }));
    writeFileSync(scoreFileIn(folder), JSON.stringify({ version: 1, scores }));

    const server = await startServer(folder, smallDisk);
    expect((await server.scores()).entries[0]).toMatchObject({ score: 49, verified: false });
    expect((await server.submit(knownSubmission(0))).status).toBe(503);
    expect(savedScoresIn(folder)).toEqual(scores);
  });
});

it('refuses a second process on the same folder, and the first goes on', async () => {
  const folder = newFolder();
  const first = await startServer(folder);

  expect(await runCommand(['--port', '0', '--data-dir', folder])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: Another Breakroom process.*PostgreSQL\.\n$/),
  });
  expect((await first.submit(knownSubmission(0))).status).toBe(201);
});

it('finishes a submission that was half sent when SIGTERM came', async () => {
  const folder = newFolder();
  const server = await startServer(folder);
  const sending = request(`${server.url}/api/v1/games/2048/scores`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Expect: '100-continue' },
  });
  await once(sending, 'continue');
  const stopped = server.stop();
  await setTimeout(300);
  const [response] = await once(sending.end(JSON.stringify(knownSubmission(0))), 'response');

  expect(response.resume().statusCode).toBe(201);
  expect(await stopped).toBe(0);
  expect(savedScoresIn(folder)).toHaveLength(1);
});
