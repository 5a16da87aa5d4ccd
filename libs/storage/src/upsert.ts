import { sql, type Insertable } from 'kysely';
import type { Db, Tables } from './tables';

/** Inserts rows. One whose `key` is known changes the stored row's `changing` columns, or all of them. */
export async function upsert<Table extends keyof Tables, Row extends Insertable<Tables[Table]>>(
  db: Db,
  table: Table,
  key: keyof Row & string,
  rows: readonly Row[],
  changing: readonly (keyof Row & string)[] = [],
): Promise<void> {
  if (!rows[0]) return;
  const columns =
    changing.length > 0 ? changing : Object.keys(rows[0]).filter((name) => name !== key);
  const changes = Object.fromEntries(columns.map((name) => [name, sql.ref(`excluded.${name}`)]));
  await db
    .insertInto(table)
    .values(rows)
    .onConflict((conflict) => conflict.column(key as never).doUpdateSet(changes as never))
    .execute();
}
