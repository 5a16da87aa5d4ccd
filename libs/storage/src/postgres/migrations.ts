import { sql } from 'kysely';
import { StoreError } from '../store';
import type { Query } from './tables';

/** A schema's version is how many of these it has had. Add to the end; never edit a released one. */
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
  `
  -- Each shown player's best entry on each board. Triggers keep it, so it stays right while replicas
  -- of an earlier release are still writing.
  create table breakroom_bests as
    select distinct on (player_key, game, day) player_key, game, day, name_key, deficit, date, id
    from breakroom_scores order by player_key, game, day, deficit, date, id;
  alter table breakroom_bests add primary key (player_key, game, day);
  create index breakroom_bests_order on breakroom_bests (game, day, deficit, date, id);
  create index breakroom_bests_name on breakroom_bests (name_key, game, day);

  create function breakroom_update_bests() returns trigger language plpgsql as $$
  begin
    if tg_op = 'DELETE' then
      delete from breakroom_bests
      where (player_key, game, day) in (select player_key, game, day from changed);
    end if;
    insert into breakroom_bests as held
      select best.* from (select distinct player_key, game, day from changed where not hidden) as c, lateral (
        select player_key, game, day, name_key, deficit, date, id from breakroom_scores as s
        where (s.player_key, s.game, s.day) = (c.player_key, c.game, c.day)
        order by deficit, date, id limit 1
      ) as best
    on conflict (player_key, game, day) do update
      set (name_key, deficit, date, id) =
        (excluded.name_key, excluded.deficit, excluded.date, excluded.id)
      where held is distinct from excluded;
    return null;
  end $$;
  create trigger breakroom_inserted after insert on breakroom_scores
    referencing new table as changed execute function breakroom_update_bests();
  create trigger breakroom_updated after update on breakroom_scores
    referencing new table as changed execute function breakroom_update_bests();
  create trigger breakroom_deleted after delete on breakroom_scores
    referencing old table as changed execute function breakroom_update_bests();

  -- The last transaction that changed each daily board, which tells a replica that its cups are stale.
  create table breakroom_revisions (
    day text collate "C",
    game text collate "C",
    revision bigint not null,
    primary key (day, game)
  );
  create function breakroom_update_revisions() returns trigger language plpgsql as $$
  begin
    insert into breakroom_revisions
      select distinct day, game, txid_current() from changed where day > ''
    on conflict (day, game) do update set revision = excluded.revision;
    return null;
  end $$;
  create trigger breakroom_revised_by_insert after insert on breakroom_scores
    referencing new table as changed execute function breakroom_update_revisions();
  create trigger breakroom_revised_by_update after update on breakroom_scores
    referencing new table as changed execute function breakroom_update_revisions();
  create trigger breakroom_revised_by_delete after delete on breakroom_scores
    referencing old table as changed execute function breakroom_update_revisions();

  -- An entry carries its player's settings, and its name_key is that of the name that it shows.
  create table breakroom_players (
    id text collate "C" primary key,
    hidden boolean not null,
    name text,
    name_key text collate "C"
  );
  alter table breakroom_scores
    add team text, add shown_name text, add hidden boolean not null default false;
  drop index breakroom_scores_order;
  create index breakroom_scores_order on breakroom_scores (game, day, deficit, date, id) include (hidden);

  create table breakroom_cups (
    id text collate "C" primary key,
    number bigint generated always as identity,
    cup json not null
  );
  create table breakroom_audit (
    number bigint generated always as identity primary key,
    who text not null,
    event json not null
  );
  `,
];

/** The caller holds the write lock, so replicas that start together migrate in turn. */
export async function migrate(query: Query): Promise<void> {
  const [settings] = await query(sql<{ server_encoding: string }>`show server_encoding`);
  if (settings?.server_encoding !== 'UTF8') {
    throw new StoreError("Cannot use the database: names need it created with encoding 'UTF8'.");
  }
  await query(sql`
    create table if not exists breakroom_migrations (
      version integer primary key,
      applied_at timestamptz not null default now()
    )`);
  const [latest] = await query(
    sql<{ version: number | null }>`select max(version) as version from breakroom_migrations`,
  );
  const version = latest?.version ?? 0;
  if (version > MIGRATIONS.length) {
    throw new StoreError(
      `Cannot use the database: it has version ${version}, from a newer Breakroom; upgrade to open it.`,
    );
  }
  for (const [index, statements] of MIGRATIONS.entries()) {
    if (index < version) continue;
    await query(sql.raw(statements));
    await query(sql`insert into breakroom_migrations (version) values (${index + 1})`);
  }
}
