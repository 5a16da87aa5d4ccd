import { sql } from 'kysely';
import { digest, entryKey, nameKey, playerKey } from '../keys';
import { planWrites, type Plan } from '../plan';
import type { FullRecord, ScoreRecord, Selection } from '../store';
import type { Query } from './database';
import { recordOf, selectedBy, type Tables } from './tables';

/** One statement's share of a large import, so that each ends well within its timeout. */
const MAX_ROWS = 2000;
const MAX_INPUTS_LENGTH = 16_000_000;

/** Under the write lock: decides what becomes of each candidate, and writes that. */
export async function writeRecords(query: Query, candidates: readonly FullRecord[]): Promise<Plan> {
  const plan = await planRecords(query, candidates);
  for (const part of partsOf(plan.writes)) await upsert(query, part);
  return plan;
}

export async function planRecords(query: Query, candidates: readonly FullRecord[]): Promise<Plan> {
  const held = new Map<string, ScoreRecord>();
  const isVerified = new Map<string, boolean>();
  const removed = new Set<string>();

  for (const part of partsOf(candidates)) {
    const keys = part.map(({ record }) => digest(entryKey(record)));
    const ids = part.map(({ record }) => record.id);
    const hasKey = sql<boolean>`entry_key = any(${keys})`;
    const known = sql<boolean>`${hasKey} or id = any(${ids})`;
    // One round trip, because every submission waits for it under the write lock.
    const rows = await query(
      sql<Tables['breakroom_scores'] & { removed_key: string | null }>`select *
        from (select * from breakroom_scores where ${known}) as held
        full join (select entry_key as removed_key from breakroom_removed where ${hasKey}) as gone on false`,
    );
    for (const row of rows) {
      if (row.removed_key === null) {
        held.set(row.entry_key, recordOf(row));
        isVerified.set(row.id, row.verified);
      } else removed.add(row.removed_key);
    }
  }

  return planWrites(candidates, {
    find: (key) => held.get(digest(key)),
    hasId: (id) => isVerified.has(id),
    hasReplay: ({ id }) => isVerified.get(id) === true,
    isRemoved: (key) => removed.has(digest(key)),
  });
}

export async function rememberRemoved(query: Query, keys: readonly string[]): Promise<void> {
  await query(
    sql`insert into breakroom_removed select unnest(${keys}::text[]) on conflict do nothing`,
  );
}

export async function removeRecords(query: Query, selection: Selection): Promise<number> {
  const [row] = await query(
    sql<{ count: string }>`with gone as (
        delete from breakroom_scores where ${selectedBy(selection)} returning entry_key
      ), remembered as (
        insert into breakroom_removed select entry_key from gone on conflict do nothing
      )
      select count(*) from gone`,
  );
  return Number(row?.count);
}

async function upsert(query: Query, writes: readonly FullRecord[]): Promise<void> {
  const rows = writes.map(({ record, replay }) => ({
    ...record,
    ...replay,
    day: record.day ?? '',
    verified: replay !== undefined,
    entry_key: digest(entryKey(record)),
    player_key: digest(playerKey(record)),
    name_key: digest(nameKey(record.name)),
  }));
  const columns = sql`id, game, day, name, player, score, date, seed, verified, team,
    entry_key, player_key`;
  await query(
    sql`with given as (
       select * from json_to_recordset(${JSON.stringify(rows)}) as given (
         id text, game text, day text, name text, player text, score bigint, date timestamptz,
         seed text, verified boolean, team text, entry_key text, player_key text, name_key text,
         rules integer, inputs text)
     ), scores as (
       insert into breakroom_scores (${columns}, name_key, shown_name, hidden)
       select ${columns}, coalesce(shown_key, name_key), shown_name, coalesce(hidden, false)
       from given left join breakroom_players as p (player_id, hidden, shown_name, shown_key)
         on player_id = player_key
       on conflict (id) do update set (score, date, seed, verified, team) =
         (excluded.score, excluded.date, excluded.seed, excluded.verified, excluded.team)
     )
     insert into breakroom_replays select id, rules, inputs from given where verified
     on conflict (id) do update set (rules, inputs) = (excluded.rules, excluded.inputs)`,
  );
}

function* partsOf(records: readonly FullRecord[]): Generator<FullRecord[]> {
  let part: FullRecord[] = [];
  let length = 0;
  for (const record of records) {
    length += record.replay?.inputs.length ?? 0;
    if (part.push(record) < MAX_ROWS && length < MAX_INPUTS_LENGTH) continue;
    yield part;
    part = [];
    length = 0;
  }
  if (part.length > 0) yield part;
}
