import { play2048 } from '@breakroom/testing';
import {
  Mix,
  knownSubmission,
  newFolder,
  problem,
  savedScoresIn,
  scoreFileIn,
} from '@breakroom/testing/api';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { request } from 'node:http';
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

it('loses, doubles and half-applies nothing when it is killed during a mix of changes', async () => {
  const [folder, mix] = [newFolder(), new Mix(2)];
  let server = await startServer(folder);
  for (let kill = 0; kill < 8; kill++) {
    const step = await mix.runUntilStopped(
      server,
      setTimeout(150 + 37 * kill).then(() => server.stop('SIGKILL')),
    );
    server = await startServer(folder);
    expect(await mix.settle(server, step)).toMatch(/^(whole|absent)$/);
    expect(server.log().filter(({ level }) => level !== 'info')).toEqual([]);
  }
});

describe('when a write falls short', () => {
  // The kernel writes up to this many kB of a file and then fails, as it does on a full disk.
  const smallDisk = (size: number) => ({
    wrapper: ['bash', '-c', `ulimit -f ${size} && exec "$@"`, 'bash'],
  });

  it.each([
    [
      'score file',
      2 ** 20 - 1000,
      (seed: number) => ({ name: '가'.repeat(24), ...play2048(seed, 12) }),
    ],
    ['database', 0, (seed: number) => ({ name: 'Ada', ...play2048(seed, 200) })],
  ])(
    'of the %s, it answers 503, keeps the old file whole, and goes on reading',
    async (_, padding, submission) => {
      const folder = newFolder();
      writeFileSync(
        scoreFileIn(folder),
        JSON.stringify({
          version: 1,
          scores: [{ game: 'brick-rush', name: 'Bo', score: 1, note: 'x'.repeat(padding) }],
        }),
      );
      await (await startServer(folder)).stop();
      const server = await startServer(folder, smallDisk(1024));

      let accepted = -1;
      let before, reply;
      do {
        before = readFileSync(scoreFileIn(folder), 'utf8');
        reply = await server.submit(submission(++accepted));
      } while (reply.status === 201 && accepted < 90);

      expect(accepted).toBeGreaterThan(0);
      expect(reply).toMatchObject(problem(503, 'cannot write'));
      expect(readFileSync(scoreFileIn(folder), 'utf8') === before).toBe(true);
      expect(savedScoresIn(folder)).toHaveLength(accepted + 1);
      expect((await server.scores('limit=100')).entries).toHaveLength(accepted);
      await server.stop();
      expect(server.output.stdout).toMatch(padding ? /Cannot save: EFBIG/ : /disk I\/O error/);
      expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);

      expect((await (await startServer(folder)).submit(submission(accepted))).status).toBe(201);
    },
  );

  it('from the start, it still serves the board', async () => {
    const folder = newFolder();
    const scores = Array.from({ length: 500 }, (_, score) => ({
      game: '2048',
      name: 'Ada',
      score,
    }));
    writeFileSync(scoreFileIn(folder), JSON.stringify({ version: 1, scores }));
    await (await startServer(folder)).stop();
    const saved = savedScoresIn(folder);

    const server = await startServer(folder, smallDisk(32));
    expect((await server.scores()).entries[0]).toMatchObject({ score: 499, verified: false });
    expect((await server.submit(knownSubmission(0))).status).toBe(503);
    expect(savedScoresIn(folder)).toEqual(saved);
  });

  it('with no room for a new database, it ends the start and leaves the file as it is', async () => {
    const folder = newFolder();
    const text = '[{"name": "Ada", "score": 1}]';
    writeFileSync(scoreFileIn(folder), text);
    await expect(startServer(folder, smallDisk(2))).rejects.toThrow(
      /error: Cannot use .*breakroom.sqlite/,
    );
    expect(readFileSync(scoreFileIn(folder), 'utf8')).toBe(text);
    expect((await startServer(folder)).log().filter(({ msg }) => /damaged/.test(msg))).toEqual([]);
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
