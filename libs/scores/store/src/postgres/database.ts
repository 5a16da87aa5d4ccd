import type { CompiledQuery } from 'kysely';
import { DatabaseError, Pool, type PoolClient, type QueryResultRow } from 'pg';
import { StoreError, messageOf, type Warn } from '../score-store';
import { migrate } from './migrations';
import { tables } from './tables';

const CONNECT_TIMEOUT_MS = 3000;
/** A database that has gone silent must become a 503, and not a request that hangs. */
const QUERY_TIMEOUT_MS = 10_000;
/** Any number, as long as every replica uses the same. */
const WRITE_LOCK = 2048_2048;

/** Classes of SQLSTATE that waiting does not cure: a bad login, database or privilege. */
const LASTING_FAULT = /^(28|3D|3F|42)/;

interface Statement<Row> {
  compile(builder: typeof tables): CompiledQuery<Row>;
}
export type Query = <Row>(statement: Statement<Row>) => Promise<Row[]>;

/** A pool of connections to a migrated database. Whatever goes wrong is a `StoreError`. */
export class Database {
  private readonly pool: Pool;
  private migration: Promise<void> | undefined;

  private constructor(url: string) {
    this.pool = new Pool({
      connectionString: url,
      application_name: 'breakroom',
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: QUERY_TIMEOUT_MS,
      keepAlive: true,
    });
    // A lost connection also fails its query, and without a listener would end the process.
    const ignore = (): void => undefined;
    this.pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  }

  /** A database that is only away does not stop the start: it is migrated once it is back. */
  static async open(url: string, warn: Warn): Promise<Database> {
    const database = new Database(url);
    try {
      await database.migrated();
    } catch (error) {
      if (!isPassing(error)) {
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
      return await queryOn(this.pool)(statement);
    } catch (error) {
      throw failure(error);
    }
  };

  /** One writer at a time, across all replicas. Submissions come in batches, so that is enough. */
  async write<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    try {
      await this.migrated();
      return await this.locked((client) => work(queryOn(client)));
    } catch (error) {
      throw failure(error);
    }
  }

  /** The rows of a query as of one moment, fetched a few at a time. */
  async *stream<Row extends QueryResultRow>(
    statement: Statement<Row>,
    batchSize: number,
  ): AsyncGenerator<Row> {
    let client: PoolClient | undefined;
    try {
      await this.migrated();
      client = await this.pool.connect();
      const { sql, parameters } = statement.compile(tables);
      await client.query('begin read only');
      await client.query(`declare streamed no scroll cursor for ${sql}`, [...parameters]);
      for (let count = batchSize; count === batchSize;) {
        const { rows } = await client.query<Row>(`fetch ${batchSize} from streamed`);
        count = rows.length;
        yield* rows;
      }
    } catch (error) {
      throw failure(error);
    } finally {
      // Closing the connection ends the transaction, however far the reader got.
      client?.release(true);
    }
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private migrated(): Promise<void> {
    return (this.migration ??= this.locked(migrate).catch((error: unknown) => {
      this.migration = undefined;
      throw error;
    }));
  }

  private async locked<Result>(work: (client: PoolClient) => Promise<Result>): Promise<Result> {
    const client = await this.pool.connect();
    try {
      // The timeout frees the lock of a replica that has frozen or lost its network.
      await client.query(`
        begin isolation level read committed;
        set local idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS};
        select pg_advisory_xact_lock(${WRITE_LOCK})`);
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

function queryOn(client: Pool | PoolClient): Query {
  return async <Row>(statement: Statement<Row>) => {
    const { sql, parameters } = statement.compile(tables);
    return (await client.query(sql, [...parameters])).rows as Row[];
  };
}

function isPassing(error: unknown): boolean {
  if (error instanceof DatabaseError) return !LASTING_FAULT.test(error.code ?? '');
  // The driver's own refusals, such as of a missing password or a bad certificate, last too.
  return (
    !(error instanceof StoreError) && !/SASL|SSL|certificate|Invalid URL/.test(messageOf(error))
  );
}

function failure(error: unknown): StoreError {
  return StoreError.from(error, 'Cannot use the database');
}
