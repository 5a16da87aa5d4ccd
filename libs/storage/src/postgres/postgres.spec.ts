import {
  HAS_PGBOUNCER,
  newDatabase,
  runSql,
  startPgBouncer,
  startPostgres,
  withPostgres,
} from '@breakroom/testing/postgres';
import { sql } from 'kysely';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { openPostgres } from '..';
import { entriesIn, post } from '../../test/scene';

const urlOf = (name: string) => new URL(name, process.env['TEST_POSTGRES']).href;
const fixture = (name: string) => readFileSync(join(__dirname, '../../fixtures', name), 'utf8');
const open = (url: string) => openPostgres(url, { info: jest.fn(), warn: jest.fn() });

withPostgres(() => {
  it('migrates once when replicas start together, and they make one entry of a run', async () => {
    const url = await newDatabase();
    const replicas = await Promise.all(Array.from({ length: 5 }, () => open(url)));
    const outcomes = await Promise.all(replicas.map((replica) => post(replica, {})));
    await Promise.all(replicas.map((replica) => replica.close()));

    expect(await runSql(url, 'select version from breakroom_migrations')).toEqual([{ version: 3 }]);
    expect(outcomes.flat().sort()).toEqual(['created', ...Array(4).fill('unchanged')]);
  });

  it('opens a database of version 1 whole, whatever its date style and zone, and knows its keys', async () => {
    const url = await newDatabase();
    await runSql(url, fixture('database-1.sql'));
    const alter = `alter database ${new URL(url).pathname.slice(1)} set`;
    await runSql(url, `${alter} datestyle = 'SQL, DMY'; ${alter} timezone = 'Asia/Seoul'`);
    const store = await open(url);
    const entries = await entriesIn(store);
    const outcomes = await post(store, { name: '홍길동', player: 'gildong' }, { seed: 9 });
    await store.close();

    const { scores } = JSON.parse(fixture('export-1.json'));
    expect(entries).toHaveLength(scores.length);
    for (const { replay, ...record } of scores)
      expect(entries).toContainEqual(
        expect.objectContaining({ ...record, inputs: replay?.inputs ?? null }),
      );
    expect(outcomes).toEqual(['unchanged', 'removed']);
    const tables = await runSql(
      url,
      "select tablename from pg_tables where tablename ~ 'breakroom_(old|scores|bests)'",
    );
    expect(tables).toEqual([]);
  });

  it('has the database cancel a query that it gives up on', async () => {
    const url = await newDatabase();
    const store = await open(url);
    const blocker = new Client(url);
    await blocker.connect();
    await blocker.query('begin; lock table breakroom_entries');
    await expect(entriesIn(store)).rejects.toThrow('statement timeout');
    const waiting = await runSql(
      url,
      `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
    );
    await blocker.end();
    await store.close();

    expect(waiting).toEqual([]);
  });

  it('uses TLS where the server offers it, unless the URL or the server says otherwise', async () => {
    const postgres = await startPostgres({ hasTls: true });
    const url = await postgres.newDatabase();
    async function isEncrypted(address: string) {
      const database = await open(address);
      const { rows } = await sql<{
        ssl: boolean;
      }>`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(database.read);
      await database.close();
      return rows[0]!.ssl;
    }
    try {
      expect(await isEncrypted(url)).toBe(true);
      expect(await isEncrypted(`${url}?sslmode=disable`)).toBe(false);
      await expect(open(`${url}?sslmode=verify-full`)).rejects.toThrow('self-signed');
      await postgres.stop();
      writeFileSync(join(postgres.folder, 'pg_hba.conf'), 'hostnossl all all 127.0.0.1/32 trust');
      await postgres.start();
      expect(await isEncrypted(url)).toBe(false);
    } finally {
      await postgres.dispose();
    }
  });

  (HAS_PGBOUNCER ? describe : describe.skip)("behind PgBouncer's transaction mode", () => {
    it('has its timeout on each statement, and leaves none for other clients', async () => {
      const pooler = await startPgBouncer(await newDatabase());
      try {
        const database = await open(pooler.url);
        const ownTimeout = async () =>
          (await sql`show statement_timeout`.execute(database.read)).rows;
        expect(await post(database, {})).toEqual(['created']);
        expect(await ownTimeout()).toEqual([{ statement_timeout: '10s' }]);
        // The pool has one connection, so this client gets the same one.
        expect(await runSql(pooler.url, 'show statement_timeout')).toEqual([
          { statement_timeout: '0' },
        ]);
        await runSql(pooler.url, 'discard all');
        expect(await ownTimeout()).toEqual([{ statement_timeout: '10s' }]);
        expect(await entriesIn(database)).toHaveLength(1);
        await database.close();
      } finally {
        await pooler.stop();
      }
    });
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
