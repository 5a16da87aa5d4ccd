import {
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
} from 'kysely';
import type { Db } from './tables';

export type Engine = 'sqlite' | 'postgres';

/** Runs one statement, and gives its rows. */
export type RunSql = (text: string, parameters: readonly unknown[]) => Promise<unknown[]>;

const DIALECTS: Record<Engine, Omit<Dialect, 'createDriver'>> = {
  sqlite: {
    createAdapter: () => new SqliteAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
  postgres: {
    createAdapter: () => new PostgresAdapter(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  },
};

/** Kysely over `run`. Transactions belong to `Database.write`, and counts come from `returning`. */
export function connect(engine: Engine, run: RunSql): Db {
  const driver = new DummyDriver();
  const connection = {
    executeQuery: async ({ sql, parameters }: CompiledQuery) => ({
      rows: await run(sql, parameters),
    }),
  };
  driver.acquireConnection = () => Promise.resolve(connection as DatabaseConnection);
  return new Kysely({ dialect: { ...DIALECTS[engine], createDriver: () => driver } });
}
