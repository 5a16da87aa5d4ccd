// Releases 1 and 2 had a schema for PostgreSQL alone. Its rows are copied into today's tables.
import { sql } from 'kysely';
import type { StorageLog } from '../database';
import { addEntries } from '../entries/add-entries';
import { recordOf, type FullRecord } from '../entries/record';
import { StoreError } from '../errors';
import { FIRST_VERSION, migrate, versionOf } from '../migrations';
import type { Db, EntryRow } from '../tables';
import { copyOldSite, noteUpgrade, oldSiteSchema, progressOf } from './old-site';

const ROWS_AT_A_TIME = 500;
/** A longer run is fetched by itself. */
const MAX_INPUTS_IN_ROW = 16_000;
/** Those that today's schema has the same names for. Release 1 has only the first two. */
const CLASHING_TABLES = ['replays', 'removed', 'players', 'cups', 'audit'];

type OldRow = Omit<EntryRow, 'date'> & { ms: number; rules: number | null; inputs: string | null };

/** Brings a PostgreSQL database of any version up to date. Returns whether it had rows to copy. */
export async function upgradeDatabase(db: Db, log: StorageLog): Promise<boolean> {
  const [settings] = await rowsOf<{ server_encoding: string }>(db, 'show server_encoding');
  if (settings?.server_encoding !== 'UTF8')
    throw new StoreError("Cannot use the database: names need it created with encoding 'UTF8'.");
  const version = await versionOf(db);
  if (version === 0 || version >= FIRST_VERSION) {
    await migrate(db, 'postgres');
    return false;
  }

  log.info(`Upgrading the database from version ${version}. The server listens once that is done.`);
  await rowsOf(db, 'drop table if exists breakroom_bests, breakroom_revisions');
  for (const table of CLASHING_TABLES)
    await rowsOf(db, `alter table if exists breakroom_${table} rename to breakroom_old_${table}`);
  await migrate(db, 'postgres');
  await noteUpgrade(db);
  if (version > 1) await copyOldSite(db, await readOldSite(db));
  await addEntries(db, oldEntries(db, progressOf('entries', log)));
  await rowsOf(
    db,
    `insert into breakroom_removed
    select entry_key from breakroom_old_removed except select entry_key from breakroom_entries`,
  );

  const [counts] = await rowsOf<{ lost: number; entries: number }>(
    db,
    `select count(*) as entries,
    (select count(*) from breakroom_scores) - count(*)
    + (select count(*) from breakroom_old_replays) - (select count(*) from breakroom_replays) as lost
    from breakroom_entries`,
  );
  if (counts?.lost !== 0)
    throw new StoreError(
      'Cannot upgrade the database: not every entry was copied, so nothing has changed.',
    );
  const oldTables = CLASHING_TABLES.map((table) => `breakroom_old_${table}`).join();
  await rowsOf(db, `drop table if exists ${oldTables}, breakroom_scores`);
  await rowsOf(db, 'drop function if exists breakroom_update_bests, breakroom_update_revisions');
  log.info(`Upgraded the database, with ${counts.entries} entries.`);
  return true;
}

async function readOldSite(db: Db): Promise<ReturnType<typeof oldSiteSchema.parse>> {
  const cups = await rowsOf<{ cup: object }>(
    db,
    'select cup from breakroom_old_cups order by number',
  );
  const events = await rowsOf<{ who: string; event: object }>(
    db,
    'select who, event from breakroom_old_audit order by number desc',
  );
  return oldSiteSchema.parse({
    players: await rowsOf(db, 'select id, hidden, name from breakroom_old_players'),
    cups: cups.map(({ cup }) => cup),
    audit: events.map(({ who, event }) => ({ who, ...event })),
  });
}

async function* oldEntries(db: Db, count: (copied: number) => void): AsyncGenerator<FullRecord> {
  // The time comes as a number, because its text depends on the database's settings.
  await rowsOf(
    db,
    `declare old_entries no scroll cursor for
    select s.*, (extract(epoch from date) * 1000)::bigint as ms, rules,
      case when octet_length(inputs) <= ${MAX_INPUTS_IN_ROW} then inputs end as inputs
    from breakroom_scores as s left join breakroom_old_replays using (id) order by date, id`,
  );
  for (let isLast = false; !isLast;) {
    const rows = await rowsOf<OldRow>(db, `fetch ${ROWS_AT_A_TIME} from old_entries`);
    for (const row of rows) {
      const record = recordOf({ ...row, date: new Date(row.ms).toISOString() });
      yield { record, replay: await replayOf(db, row) };
    }
    count(rows.length);
    isLast = rows.length < ROWS_AT_A_TIME;
  }
  await rowsOf(db, 'close old_entries');
  await rowsOf(db, 'analyze breakroom_entries');
}

async function replayOf(db: Db, { id, rules, inputs }: OldRow): Promise<FullRecord['replay']> {
  if (rules === null) return undefined;
  if (inputs !== null) return { rules, inputs };
  const whole = sql<
    FullRecord['replay']
  >`select rules, inputs from breakroom_old_replays where id = ${id}`;
  return (await whole.execute(db)).rows[0];
}

async function rowsOf<Row>(db: Db, text: string): Promise<Row[]> {
  return (await sql.raw<Row>(text).execute(db)).rows;
}
