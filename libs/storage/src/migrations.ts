import { sql } from 'kysely';
import type { Engine } from './connect';
import { StoreError } from './errors';
import type { Db } from './tables';

/** Versions 1 and 2 were PostgreSQL's alone, and `upgradeDatabase` copies their rows over. */
export const FIRST_VERSION = 3;

/** Add to the end, and never edit a released one. `text` is the type that sorts by code point. */
const MIGRATIONS: readonly ((text: string) => string)[] = [
  (text) => `
    create table breakroom_entries (
      id ${text} primary key,
      game ${text} not null,
      day ${text} not null,
      name ${text} not null,
      player ${text},
      team ${text},
      score bigint not null,
      date ${text} not null,
      seed text,
      verified boolean not null,
      host_fields text,
      entry_key ${text} not null unique,
      player_id ${text} not null,
      shown_name text not null,
      name_key ${text} not null,
      hidden boolean not null,
      best boolean not null,
      negated_score bigint not null,
      score_range bigint not null
    );
    create index breakroom_entries_order on breakroom_entries (game, day, hidden, negated_score, date, id);
    create index breakroom_entries_best on breakroom_entries (game, negated_score, date, id) where best;
    create index breakroom_entries_player on breakroom_entries (player_id, day, game);
    create index breakroom_entries_name on breakroom_entries (name_key, day, game);
    create table breakroom_replays (
      entry_key ${text} primary key,
      score bigint not null,
      rules integer not null,
      length integer not null,
      inputs text not null,
      try_state text
    );
    create table breakroom_removed (entry_key ${text} primary key);
    create table breakroom_set_aside (
      entry_key ${text} primary key,
      id text not null,
      player_id ${text} not null
    );
    create table breakroom_score_ranges (
      game ${text},
      score_range bigint,
      entries integer not null,
      primary key (game, score_range)
    );
    create table breakroom_boards (
      day ${text},
      game ${text},
      revision bigint not null default 0,
      seed text,
      is_closed boolean not null default false,
      primary key (day, game)
    );
    create table breakroom_daily_seeds (seed ${text} primary key);
    create table breakroom_players (
      id ${text} primary key,
      player text,
      name text not null,
      team text,
      entries integer not null,
      last_seen ${text} not null,
      search_text text not null,
      hidden boolean,
      given_name text,
      public_id ${text} not null unique,
      key_digest ${text} unique,
      own_name text,
      own_team text,
      claimed_at text,
      changed_at text
    );
    create index breakroom_players_seen on breakroom_players (last_seen);
    create table breakroom_saves (
      player_id ${text},
      name ${text},
      revision bigint not null,
      bytes integer not null,
      text text not null,
      primary key (player_id, name)
    );
    create table breakroom_former_ids (id ${text} primary key, player_id ${text} not null);
    create table breakroom_cups (id ${text} primary key, number integer not null, cup text not null);
    create table breakroom_results (cup_id ${text} primary key, last_day ${text} not null, result text not null);
    create table breakroom_places (
      cup_id ${text},
      rank integer,
      number integer,
      points integer not null,
      team text,
      player_id ${text},
      hidden boolean not null,
      latest ${text} not null,
      days text not null,
      primary key (cup_id, rank, number)
    );
    create index breakroom_places_player on breakroom_places (player_id);
    create index breakroom_places_hidden on breakroom_places (cup_id, points) where hidden;
    create table breakroom_audit (
      number integer primary key,
      who text not null,
      who_id text not null,
      event text not null
    );
    create table breakroom_chat_posts (
      id ${text} primary key,
      type text not null,
      subject text not null,
      due_at ${text} not null,
      state text not null,
      attempts integer not null,
      next_at ${text} not null,
      answer text
    );
    create table breakroom_chat_leaders (game ${text} primary key, public_id text not null, since text not null);
    create table breakroom_folder (
      digest text,
      digest_before text,
      host_fields text not null,
      is_erasing boolean not null,
      is_upgraded boolean not null,
      upgraded_at text,
      has_old_cups boolean not null default false,
      is_suspect boolean not null default false,
      snapshot_at text
    );
    insert into breakroom_folder (host_fields, is_erasing, is_upgraded) values ('{}', false, false)`,
];

/** The schema's version, which is 0 in a new database. */
export async function versionOf(db: Db): Promise<number> {
  await sql`create table if not exists breakroom_migrations (version integer primary key)`.execute(
    db,
  );
  const latest = db.selectFrom('breakroom_migrations').select('version').orderBy('version', 'desc');
  return (await latest.executeTakeFirst())?.version ?? 0;
}

/** Runs in a transaction that holds the write lock, so replicas that start together take turns. */
export async function migrate(db: Db, engine: Engine): Promise<void> {
  const current = await versionOf(db);
  if (current >= FIRST_VERSION + MIGRATIONS.length) {
    throw new StoreError(
      `Cannot use the database: it has version ${current}, from a newer Breakroom; upgrade to open it.`,
    );
  }
  for (const [index, statementsFor] of MIGRATIONS.entries()) {
    const version = FIRST_VERSION + index;
    if (version <= current) continue;
    const statements = statementsFor(engine === 'postgres' ? 'text collate "C"' : 'text');
    for (const statement of statements.split(';')) await sql.raw(statement).execute(db);
    await db.insertInto('breakroom_migrations').values({ version }).execute();
  }
}
