import { sql } from 'kysely';
import type { PoolClient } from 'pg';
import { connect, type RunSql } from '../connect';
import type { Database, StorageLog, WriteOptions } from '../database';
import { StoreError, messageOf } from '../errors';
import { Queue, within } from '../queue';
import type { Db } from '../tables';
import { upgradeDatabase } from '../upgrade/upgrade-database';
import { Connections } from './connections';
import { isTransientError } from './transient-error';

/** The database cancels a statement after this long, so that slow ones do not pile up. */
const TIMEOUT_MS = 10_000;
/** For a statement that may go over a whole table. */
const LONG_TIMEOUT_MS = 300_000;
const CHECK_TIMEOUT_MS = 3000;
/** How much longer a silent database is waited for. */
const GRACE_MS = 1000;
/** A change that takes this long has made the planner's figures stale. */
const LARGE_CHANGE_MS = 1000;
/** Any number, as long as every replica and release uses the same. */
const WRITE_LOCK = 2048_2048;

/** Opens a database, and migrates it. One that is only away is migrated once it is back. */
export async function openPostgres(url: string, log: StorageLog): Promise<Database> {
  const database = new PostgresDatabase(url, log);
  try {
    await database.migrated();
  } catch (error) {
    const { cause } = error as StoreError;
    if (!isTransientError(cause)) {
      await database.close();
      throw error;
    }
    log.warn(`The database is away, so scores wait until it is back: ${messageOf(cause)}`);
  }
  return database;
}

/** Every statement is in a transaction with settings of its own, so PgBouncer can pool them. */
class PostgresDatabase implements Database {
  readonly read = this.reader(TIMEOUT_MS);
  readonly slowRead = this.reader(LONG_TIMEOUT_MS);
  readonly revision = undefined;

  private readonly connections: Connections;
  private readonly writes = new Queue();
  private migration: Promise<void> | undefined;
  /** When the oldest post that is not yet stored began. */
  private postingSince: number | undefined;
  private hasPostFailed = false;

  constructor(
    url: string,
    private readonly log: StorageLog,
  ) {
    this.connections = new Connections(url);
  }

  async write<Result>(work: (db: Db) => Promise<Result>, { kind }: WriteOptions): Promise<Result> {
    const start = performance.now();
    if (kind === 'post') this.postingSince ??= start;
    try {
      await this.migrated();
      const result = await this.writes.run(() =>
        this.locked(kind === 'post' ? TIMEOUT_MS : LONG_TIMEOUT_MS, work),
      );
      [this.postingSince, this.hasPostFailed] = [undefined, false];
      if (kind !== 'post' && performance.now() - start > LARGE_CHANGE_MS) await this.vacuum();
      return result;
    } catch (error) {
      this.hasPostFailed ||= kind === 'post';
      throw error;
    }
  }

  check(): Promise<void> {
    return within(CHECK_TIMEOUT_MS, 'The database cannot store scores', async () => {
      const { rows } = await sql<{
        transaction_read_only: string;
      }>`show transaction_read_only`.execute(this.read);
      if (rows[0]?.transaction_read_only === 'on')
        throw new StoreError('The database is read-only.');
      const waited = performance.now() - (this.postingSince ?? Infinity);
      // A write of no consequence finds out whether posts can go on.
      if (this.hasPostFailed || waited >= TIMEOUT_MS - GRACE_MS)
        await this.write(
          (db) => db.updateTable('breakroom_folder').set({ is_suspect: false }).execute(),
          { kind: 'post' },
        );
    });
  }

  usage(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  close(): Promise<void> {
    return this.writes.run(() => this.connections.close());
  }

  migrated(): Promise<void> {
    return (this.migration ??= this.locked(LONG_TIMEOUT_MS, (db) =>
      upgradeDatabase(db, this.log),
    ).then(
      (hasCopied) => (hasCopied ? this.vacuum() : undefined),
      (error: unknown) => {
        this.migration = undefined;
        throw error;
      },
    ));
  }

  private reader(timeout: number): Db {
    return connect('postgres', async (text, parameters) => {
      await this.migrated();
      return this.withConnection(timeout, async (run) => {
        const begin = `begin; set local statement_timeout = ${timeout}`;
        const [, rows] = await Promise.all([
          run(begin, []),
          run(text, parameters),
          run('commit', []),
        ]);
        return rows;
      });
    });
  }

  /** One writer at a time, across all replicas. Posts come in batches, so that is enough. */
  private locked<Result>(timeout: number, work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.withConnection(timeout, async (run) => {
      // The idle timeout frees the lock of a replica that has frozen or lost its network.
      await run(
        `begin isolation level read committed;
        set local statement_timeout = ${timeout};
        set local idle_in_transaction_session_timeout = ${TIMEOUT_MS};
        select pg_advisory_xact_lock(${WRITE_LOCK})`,
        [],
      );
      const result = await work(connect('postgres', run));
      await run('commit', []);
      return result;
    });
  }

  /** Until a vacuum, counting a rank reads the table as well as its index. Autovacuum is the fallback. */
  private async vacuum(): Promise<void> {
    await this.withConnection(LONG_TIMEOUT_MS, (run) =>
      run('vacuum analyze breakroom_entries', []),
    ).catch(() => undefined);
  }

  private async withConnection<Result>(
    timeout: number,
    work: (run: RunSql) => Promise<Result>,
  ): Promise<Result> {
    const client = await this.connections.take().catch(fail);
    try {
      const result = await work(runOn(client, timeout));
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back, even if it no longer answers.
      client.release(true);
      throw error;
    }
  }
}

function runOn(client: PoolClient, timeout: number): RunSql {
  return async (text, parameters) => {
    // The driver takes a timeout for each query, though its types do not say so.
    const query = { text, values: [...parameters], query_timeout: timeout + GRACE_MS };
    return (await client.query<object>(query).catch(fail)).rows;
  };
}

function fail(error: unknown): never {
  throw StoreError.from(error, 'Cannot use the database');
}
