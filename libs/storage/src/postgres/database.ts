import { Pool, type ClientBase, type PoolClient, type QueryConfig, type QueryResultRow } from 'pg';
import { StoreError, messageOf, type Warn } from '../store';
import { migrate } from './migrations';
import { isTransientError } from './transient-error';
import { tables, type Query, type Statement } from './tables';

const CONNECT_TIMEOUT_MS = 3000;
/** The database cancels a statement after this long, so that slow ones do not pile up. */
const STATEMENT_TIMEOUT_MS = 10_000;
/** For a migration, an export or an administrator's change, which go over a whole table. */
const LONG_TIMEOUT_MS = 600_000;
/** How much longer a silent database is waited for, before the request becomes a 503. */
const GRACE_MS = 1000;
/** Any number, as long as every replica uses the same. */
const WRITE_LOCK = 2048_2048;

/** The driver reads dates only in the ISO style. PgBouncer refuses these as start-up options. */
const SESSION_SETTINGS = `set datestyle = 'ISO'; set statement_timeout = ${STATEMENT_TIMEOUT_MS}`;

export type { Query };

/** Connections to a migrated database. Whatever goes wrong is a `StoreError`. */
export class Database {
  private readonly pool: Pool;
  /** A download holds its connection as long as it lasts, so it must not take one from pages. */
  private readonly streamPool: Pool;
  private migration: Promise<void> | undefined;

  private constructor(url: string) {
    this.pool = newPool(url);
    this.streamPool = newPool(url);
  }

  /** A database that is only away does not stop the start: it is migrated once it is back. */
  static async open(url: string, warn: Warn): Promise<Database> {
    const database = new Database(url);
    try {
      await database.migrated();
    } catch (error) {
      if (!isTransientError(error)) {
        await database.close();
        throw failure(error);
      }
      warn(`The database is away, so scores wait until it is back: ${messageOf(error)}`);
    }
    return database;
  }

  readonly query: Query = async (statement) => {
    try {
      await this.migrated();
      return await queryOn(this.pool, STATEMENT_TIMEOUT_MS)(statement);
    } catch (error) {
      throw failure(error);
    }
  };

  /** One writer at a time, across all replicas. Submissions come in batches, so that is enough. */
  async write<Result>(
    work: (query: Query) => Promise<Result>,
    { isLong = false } = {},
  ): Promise<Result> {
    const timeout = isLong ? LONG_TIMEOUT_MS : STATEMENT_TIMEOUT_MS;
    try {
      await this.migrated();
      return await this.locked(timeout, (client) => work(queryOn(client, timeout)));
    } catch (error) {
      throw failure(error);
    }
  }

  /** The rows of a query, fetched a few at a time, each with the means to ask as of that moment. */
  async *stream<Row extends QueryResultRow>(
    statement: Statement<Row>,
    batchSize: number,
  ): AsyncGenerator<[Row, Query]> {
    let client: PoolClient | undefined;
    try {
      await this.migrated();
      client = await this.streamPool.connect();
      const { sql, parameters } = statement.compile(tables);
      await client.query(
        `begin isolation level repeatable read read only; set local statement_timeout = ${LONG_TIMEOUT_MS}`,
      );
      await client.query(`declare streamed no scroll cursor for ${sql}`, [...parameters]);
      const query = queryOn(client, STATEMENT_TIMEOUT_MS);
      for (let count = batchSize; count === batchSize;) {
        const { rows } = await client.query<Row>(
          within(LONG_TIMEOUT_MS, `fetch ${batchSize} from streamed`),
        );
        count = rows.length;
        for (const row of rows) yield [row, query];
      }
    } catch (error) {
      throw failure(error);
    } finally {
      // Closing the connection ends the transaction, however far the reader got.
      client?.release(true);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.pool.end(), this.streamPool.end()]);
  }

  private migrated(): Promise<void> {
    return (this.migration ??= this.locked(LONG_TIMEOUT_MS, (client) =>
      migrate(queryOn(client, LONG_TIMEOUT_MS)),
    ).catch((error: unknown) => {
      this.migration = undefined;
      throw error;
    }));
  }

  private async locked<Result>(
    timeout: number,
    work: (client: PoolClient) => Promise<Result>,
  ): Promise<Result> {
    const client = await this.pool.connect();
    try {
      // The idle timeout frees the lock of a replica that has frozen or lost its network.
      await client.query(`
        begin isolation level read committed;
        set local idle_in_transaction_session_timeout = ${STATEMENT_TIMEOUT_MS};
        select pg_advisory_xact_lock(${WRITE_LOCK});
        set local statement_timeout = ${timeout}`);
      const result = await work(client);
      await client.query('commit');
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back, even if it no longer answers.
      client.release(true);
      throw error;
    }
  }
}

function newPool(url: string): Pool {
  const pool = new Pool({
    connectionString: url,
    application_name: 'breakroom',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: STATEMENT_TIMEOUT_MS + GRACE_MS,
    keepAlive: true,
    onConnect: (client: ClientBase): unknown => client.query(SESSION_SETTINGS),
  });
  // A lost connection also fails its query, and without a listener would end the process.
  const ignore = (): void => undefined;
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

function queryOn(client: Pool | PoolClient, timeout: number): Query {
  return async <Row>(statement: Statement<Row>) => {
    const { sql, parameters } = statement.compile(tables);
    return (await client.query(within(timeout, sql, [...parameters]))).rows as Row[];
  };
}

/** The driver takes a timeout for each query, though its types do not say so. */
function within(timeout: number, text: string, values: unknown[] = []): QueryConfig {
  return { text, values, ...{ query_timeout: timeout + GRACE_MS } };
}

function failure(error: unknown): StoreError {
  return StoreError.from(error, 'Cannot use the database');
}
