import type { ClientBase } from 'pg';
import { StoreError } from '../score-store';

/** A schema's version is how many of these it has had. Add to the end; never edit one. */
const MIGRATIONS: readonly string[] = [
  `
  create table breakroom_scores (
    id text collate "C" primary key,
    game text collate "C" not null,
    -- Empty on an all-time board, because an index finds '' by equality and null not.
    day text collate "C" not null,
    name text not null,
    player text,
    score bigint not null,
    date timestamptz not null,
    seed text,
    verified boolean not null,
    -- With the score negated, a board's whole order ascends and compares as one row.
    deficit bigint generated always as (-score) stored,
    entry_key text collate "C" not null unique,
    player_key text collate "C" not null,
    name_key text collate "C" not null
  );
  create index breakroom_scores_order on breakroom_scores (game, day, deficit, date, id);
  create index breakroom_scores_player on breakroom_scores (player_key, game, day, deficit, date, id);
  create index breakroom_scores_name on breakroom_scores (name_key, game, day, deficit, date, id);

  create table breakroom_replays (
    id text collate "C" primary key references breakroom_scores on delete cascade,
    rules integer not null,
    inputs text not null
  );

  create table breakroom_removed (entry_key text collate "C" primary key);
  `,
];

/** The caller holds the write lock, so replicas that start together migrate in turn. */
export async function migrate(client: ClientBase): Promise<void> {
  const { rows: settings } = await client.query<{ server_encoding: string }>(
    'show server_encoding',
  );
  if (settings[0]?.server_encoding !== 'UTF8') {
    throw new StoreError("Cannot use the database: names need it created with encoding 'UTF8'.");
  }
  await client.query(`
    create table if not exists breakroom_migrations (
      version integer primary key,
      applied_at timestamptz not null default now()
    )`);
  const { rows } = await client.query<{ version: number | null }>(
    'select max(version) as version from breakroom_migrations',
  );
  const version = rows[0]?.version ?? 0;
  if (version > MIGRATIONS.length) {
    throw new StoreError(
      `Cannot use the database: it has version ${version}, from a newer Breakroom; upgrade to open it.`,
    );
  }
  for (const [index, statements] of MIGRATIONS.entries()) {
    if (index < version) continue;
    await client.query(statements);
    await client.query('insert into breakroom_migrations (version) values ($1)', [index + 1]);
  }
}
