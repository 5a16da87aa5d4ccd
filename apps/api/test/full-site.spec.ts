import { paddedRun, play2048 } from '@breakroom/testing';
import { newFolder, problem } from '@breakroom/testing/api';
import { spawnSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startWith, type Server } from './command';

const LIMIT = 240 * 1024;
const canMount =
  spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', newFolder()]).status === 0;

const run = (seed: number) => ({ name: seed % 2 ? 'Spam' : 'Ada', ...play2048(seed, 200) });
const storageOf = async (server: Server) => (await server.request('/readyz')).body.storage;
const gauge = async (server: Server, name: string) =>
  Number(
    new RegExp(`^breakroom_storage_${name} (\\d+)`, 'm').exec(
      (await server.request('/metrics')).body,
    )![1],
  );

async function untilTaken(submit: () => Promise<{ status: number }>) {
  for (let tries = 0; tries < 100; tries++) {
    if ((await submit()).status === 201) return true;
    await setTimeout(100);
  }
  return false;
}

it('stays within --max-storage, says that it is filling, and can be moved and freed', async () => {
  const folder = newFolder();
  const limited = ['--max-storage', String(LIMIT)];
  const server = await startWith([...limited, '--data-dir', folder]);
  const states = new Set<string | undefined>();
  const sizes = [];
  let taken = 0;
  for (; (await server.submit(run(taken))).status === 201; taken++) {
    states.add(await storageOf(server));
    sizes.push(await gauge(server, 'used_bytes'));
  }

  expect(await server.submit(run(taken))).toMatchObject(problem(503, 'store'));
  expect([...states, await storageOf(server)]).toEqual([undefined, 'low', 'full']);
  expect([await gauge(server, 'full'), await gauge(server, 'limit_bytes')]).toEqual([1, LIMIT]);
  expect(await gauge(server, 'free_bytes')).toBeLessThan(20_000);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(LIMIT);
  expect((await server.scores('limit=100')).entries).toHaveLength(Math.min(100, taken));

  const exported = JSON.stringify((await server.admin('GET', '/export')).body);
  expect(
    (
      await (
        await startWith(['--max-storage', String(LIMIT * 1.1)])
      ).admin('POST', '/import', exported)
    ).body,
  ).toEqual({
    imported: taken,
    skipped: 0,
  });

  expect((await server.admin('DELETE', '/scores?name=Spam')).status).toBe(204);
  expect(await untilTaken(() => server.submit(run(taken)))).toBe(true);
  expect(await gauge(server, 'full')).toBe(0);
  await server.stop();
  const files = ['breakroom.sqlite', 'highscores.json'].map(
    (name) => statSync(join(folder, name)).size,
  );
  expect(files[0]! + files[1]!).toBeLessThanOrEqual(LIMIT);
  expect(server.output.stdout).toContain('Raise --max-storage');
});

// It mounts a small disk that only the server sees, which needs Linux's user namespaces.
(canMount ? describe : describe.skip)('on a disk that something else has filled', () => {
  it('removes an entry, frees its room, and keeps the other runs whole', async () => {
    const folder = newFolder();
    const mount = `mount -t tmpfs -o size=6m tmpfs "$0" && exec "$@"`;
    const server = await startWith(['--data-dir', folder], {
      wrapper: ['unshare', '-rm', 'sh', '-c', mount, folder],
    });
    const runs = [0.1, 0.25, 0.2].map((megabytes, seed) => paddedRun(seed, megabytes));
    const ids = [];
    for (const one of runs) ids.push((await server.submitTo('brick-breaker', one)).body.id);
    const asServerSees = `/proc/${server.pid}/root${folder}`;
    while (
      !statSync(join(asServerSees, 'snapshot.sqlite'), { throwIfNoEntry: false }) ||
      statSync(join(asServerSees, 'spare-room')).size < 0.8 * 2 ** 20
    )
      await setTimeout(50);
    expect(() => writeFileSync(join(asServerSees, 'other'), Buffer.alloc(2 ** 23))).toThrow(
      'ENOSPC',
    );

    expect(await server.submit(run(0))).toMatchObject(problem(503, 'store'));
    expect(await storageOf(server)).toBe('full');
    expect((await server.admin('DELETE', `/scores/${ids[0]}`)).status).toBe(204);
    expect(await untilTaken(() => server.submit(run(0)))).toBe(true);
    for (const index of [1, 2]) {
      const { body } = await server.request(`/api/v1/scores/${ids[index]}/replay`);
      expect(body.inputs === runs[index]!.inputs).toBe(true);
    }
  });
});
