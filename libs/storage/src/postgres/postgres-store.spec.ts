import { newDatabase, runSql, withPostgres } from '@breakroom/testing/postgres';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { openPostgresStore, writeArchive } from '..';
import { textOf, verified } from '../../test/scores';

const urlOf = (name: string) => new URL(name, process.env['TEST_POSTGRES']).href;
const fixture = (name: string) => readFileSync(join(__dirname, '../../fixtures', name), 'utf8');
const open = (url: string) => openPostgresStore(url, jest.fn());

withPostgres(() => {
  it('migrates once when replicas start together, and they make one entry of a run', async () => {
    const url = await newDatabase();
    const replicas = await Promise.all(Array.from({ length: 5 }, () => open(url)));
    const outcomes = await Promise.all(replicas.map((replica) => replica.submit(verified())));
    await Promise.all(replicas.map((replica) => replica.close()));

    expect(await runSql(url, 'select version from breakroom_migrations')).toEqual([
      { version: 1 },
      { version: 2 },
    ]);
    expect(outcomes.map(({ kind }) => kind).sort()).toEqual([
      'created',
      ...Array(4).fill('unchanged'),
    ]);
  });

  it('opens a database of version 1 whole, and knows its keys', async () => {
    const url = await newDatabase();
    await runSql(url, fixture('database-1.sql'));
    const store = await open(url);
    const exported = JSON.parse(await textOf(writeArchive(store)));
    const known = await store.submit(verified({ name: '홍길동', player: 'gildong' }));
    const removed = await store.submit(verified({ seed: 9 }));
    const bests = await store.list({ game: '2048' }, { limit: 10, distinct: true });
    await store.close();

    expect(bests.map(({ name }) => name)).toContain('홍길동');
    expect(exported).toEqual(JSON.parse(fixture('export-1.json')));
    expect([known.kind, removed.kind]).toEqual(['unchanged', 'removed']);
  });

  it("reads dates whatever the database's style and zone", async () => {
    const url = await newDatabase();
    const alter = `alter database ${new URL(url).pathname.slice(1)} set`;
    await runSql(url, `${alter} datestyle = 'SQL, DMY'; ${alter} timezone = 'Asia/Seoul'`);
    const store = await open(url);
    const date = '2030-02-01T23:30:00.123Z';
    const outcome = await store.submit(verified({ date }));
    const exported = await textOf(writeArchive(store));
    await store.close();

    expect(outcome).toMatchObject({ entry: { date } });
    expect(exported).toContain(date);
  });

  it('has the database cancel a query that it gives up on', async () => {
    const url = await newDatabase();
    const store = await open(url);
    const blocker = new Client(url);
    await blocker.connect();
    await blocker.query('begin; lock table breakroom_scores');
    await expect(store.list({ game: '2048' }, { limit: 1 })).rejects.toThrow('statement timeout');
    const waiting = await runSql(
      url,
      `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
    );
    await blocker.end();
    await store.close();

    expect(waiting).toEqual([]);
  });

  it('ends the start on a fault that waiting will not cure', async () => {
    const readOnly = await newDatabase();
    const name = new URL(readOnly).pathname.slice(1);
    await runSql(readOnly, `alter database ${name} set default_transaction_read_only = on`);

    await expect(open(readOnly)).rejects.toThrow('read-only');
    await expect(open(urlOf('template0'))).rejects.toThrow('not currently accepting');
    await expect(open(`${readOnly}?sslmode=verify-full`)).rejects.toThrow('SSL');
    await expect(open(`${readOnly}?sslrootcert=/absent.pem`)).rejects.toThrow('absent.pem');
  });

  it('refuses a newer version, another encoding and a database that does not exist', async () => {
    const newer = await newDatabase();
    await (await open(newer)).close();
    await runSql(newer, 'insert into breakroom_migrations values (99)');

    await expect(open(newer)).rejects.toThrow('version 99, from a newer Breakroom');
    await expect(open(await newDatabase("template template0 encoding 'LATIN1'"))).rejects.toThrow(
      'UTF8',
    );
    await expect(open(urlOf('absent'))).rejects.toThrow('"absent" does not exist');
  });
});
