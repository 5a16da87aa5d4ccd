import { runSql, startPostgres, withPostgres } from '@breakroom/testing/postgres';
import { knownSubmission, problem } from '@breakroom/testing/api';
import { setTimeout } from 'node:timers/promises';
import { Client } from 'pg';
import { submitUntilStopped } from './load';
import { flagsFor, startWith } from './command';

withPostgres(() => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.dispose());

  it('loses and doubles no acknowledged score when one of two replicas is killed under load', async () => {
    const flags = await flagsFor('postgres');
    const [doomed, other] = await Promise.all([startWith(flags), startWith(flags)]);
    const loads = await Promise.all([
      submitUntilStopped(doomed, 80, 'SIGKILL'),
      submitUntilStopped(other, 300, 'SIGTERM'),
    ]);

    // What a client was not told the fate of, it sends again.
    const survivor = await startWith(flags);
    const unanswered = loads.flatMap((load) => load.unanswered);
    const retried = await Promise.all(unanswered.map(survivor.submit));
    const ids = [...loads.flatMap((load) => load.acknowledged), ...retried.map(({ body }) => body)];

    const { scores } = (await survivor.admin('GET', '/export')).body;
    expect(loads.map(({ exitCode }) => exitCode)).toEqual([null, 0]);
    expect(ids.length).toBeGreaterThan(380);
    expect(scores.map(({ id }: { id: string }) => id).sort()).toEqual(
      ids.map(({ id }) => id).sort(),
    );
  });

  it('answers posts with 503 while the database is frozen in a change, and /readyz says so', async () => {
    const flags = await flagsFor('postgres');
    const server = await startWith(flags);
    await server.submit(knownSubmission(0));
    const blocker = new Client(flags[1]);
    await blocker.connect();
    await blocker.query('begin; lock table breakroom_audit');
    const removing = server.admin('DELETE', '/scores?name=Ada');
    const waiting =
      "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    while ((await runSql(flags[1]!, waiting)).length === 0) await setTimeout(20);

    expect(await server.submit(knownSubmission(1, 'Bo'))).toMatchObject(problem(503, 'store'));
    expect((await server.request('/readyz')).status).toBe(503);
    expect((await server.scores()).entries).toHaveLength(1);
    await blocker.end();
    expect((await removing).status).toBe(204);
    expect((await server.submit(knownSubmission(1, 'Bo'))).body).toMatchObject({ rank: 1 });
    expect((await server.request('/readyz')).status).toBe(200);
  });

  it('is not ready while the database is read-only', async () => {
    const url = await postgres.newDatabase();
    const server = await startWith(['--database-url', url]);
    async function setReadOnly(value: string, status: number) {
      await runSql(url, `alter system set default_transaction_read_only = ${value}`);
      await runSql(url, 'select pg_reload_conf()');
      while ((await server.request('/readyz')).status !== status) await setTimeout(20);
    }
    await setReadOnly('on', 503);
    expect((await server.submit(knownSubmission(0))).status).toBe(503);
    expect((await server.scores()).entries).toEqual([]);
    await setReadOnly('off', 200);
    expect((await server.submit(knownSubmission(0))).status).toBe(201);
  });

  it('serves the games while the database is away, and recovers by itself', async () => {
    const [flags, lateFlags] = [await postgres.newDatabase(), await postgres.newDatabase()].map(
      (url) => ['--database-url', url],
    ) as [string[], string[]];
    const early = await startWith(flags);
    await early.submit(knownSubmission(0));
    await postgres.stop();
    const servers = [early, await startWith(lateFlags)];

    for (const server of servers) {
      expect(await server.request('/readyz')).toMatchObject(problem(503, 'store'));
      expect(await server.submit(knownSubmission(1))).toMatchObject(problem(503, 'store'));
      expect((await server.admin('GET', '/export')).status).toBe(503);
      for (const path of ['/healthz', '/2048', '/api/v1/games']) {
        expect((await server.request(path)).status).toBe(200);
      }
    }
    await postgres.start();
    for (const server of servers) {
      expect((await server.request('/readyz')).status).toBe(200);
      expect((await server.submit(knownSubmission(1))).status).toBe(201);
    }
    expect((await early.scores()).entries).toHaveLength(2);
  });
});
