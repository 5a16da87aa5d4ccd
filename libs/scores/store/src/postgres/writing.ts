import { digest, entryKey, nameKey, playerKey, signedInKey } from '../keys';
import { planWrites, type Plan } from '../plan';
import type { FullRecord, ScoreRecord, Selection } from '../score-store';
import type { Query } from './database';
import { COLUMNS, Parameters, recordOf, type ScoreRow } from './rows';

/** One statement's share of a large import, so that each ends well within its timeout. */
const MAX_ROWS = 2000;
const MAX_INPUTS_LENGTH = 16_000_000;

/** Under the write lock: decides what becomes of each candidate, and writes that. */
export async function writeRecords(query: Query, candidates: readonly FullRecord[]): Promise<Plan> {
  const held = new Map<string, ScoreRecord>();
  const isVerified = new Map<string, boolean>();
  const removed = new Set<string>();

  for (const part of partsOf(candidates)) {
    const keys = part.map(({ record }) => digest(entryKey(record)));
    const rows = await query<(ScoreRow | { id: null }) & { entry_key: string }>(
      `select entry_key, ${COLUMNS} from breakroom_scores where entry_key = any($1) or id = any($2)
       union all
       select entry_key, ${COLUMNS.replace(/\w+/g, 'null')} from breakroom_removed
       where entry_key = any($1)`,
      [keys, part.map(({ record }) => record.id)],
    );
    for (const row of rows) {
      if (row.id === null) {
        removed.add(row.entry_key);
      } else {
        held.set(row.entry_key, recordOf(row));
        isVerified.set(row.id, row.verified);
      }
    }
  }

  const plan = planWrites(candidates, {
    find: (key) => held.get(digest(key)),
    hasId: (id) => isVerified.has(id),
    hasReplay: ({ id }) => isVerified.get(id) === true,
    isRemoved: (key) => removed.has(digest(key)),
  });
  for (const part of partsOf(plan.writes)) await upsert(query, part);
  return plan;
}

export async function rememberRemoved(query: Query, keys: readonly string[]): Promise<void> {
  await query('insert into breakroom_removed select unnest($1::text[]) on conflict do nothing', [
    keys,
  ]);
}

export async function removeRecords(query: Query, selection: Selection): Promise<number> {
  const { id, game, name, player, since } = selection;
  const parameters = new Parameters();
  const conditions = ['true'];
  if (id !== undefined) conditions.push(`id = ${parameters.add(id)}`);
  if (game !== undefined) conditions.push(`game = ${parameters.add(game)}`);
  if (since !== undefined) conditions.push(`date >= ${parameters.add(since)}`);
  if (name !== undefined) conditions.push(parameters.ownedBy({ name }));
  if (player !== undefined) {
    const keys = [signedInKey(player), nameKey(player)].map(digest);
    conditions.push(`player_key = any(${parameters.add(keys)})`);
  }
  const rows = await query<{ entry_key: string }>(
    `delete from breakroom_scores where ${conditions.join(' and ')} returning entry_key`,
    parameters.values,
  );
  await rememberRemoved(
    query,
    rows.map((row) => row.entry_key),
  );
  return rows.length;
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
  await query(
    `with given as (
       select * from json_to_recordset($1) as given (
         id text, game text, day text, name text, player text, score bigint, date timestamptz,
         seed text, verified boolean, entry_key text, player_key text, name_key text,
         rules integer, inputs text)
     ), scores as (
       insert into breakroom_scores (${COLUMNS}, entry_key, player_key, name_key)
       select ${COLUMNS}, entry_key, player_key, name_key from given
       on conflict (id) do update set (score, date, seed, verified) =
         (excluded.score, excluded.date, excluded.seed, excluded.verified)
     )
     insert into breakroom_replays select id, rules, inputs from given where verified
     on conflict (id) do update set (rules, inputs) = (excluded.rules, excluded.inputs)`,
    [JSON.stringify(rows)],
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
