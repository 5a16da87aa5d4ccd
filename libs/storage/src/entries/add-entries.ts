import { boardKey, isDaily } from '@breakroom/engine';
import { sql, type Insertable } from 'kysely';
import { inChunks } from '../chunks';
import type { Db, EntryRow, PlayerRow, Tables } from '../tables';
import { upsert } from '../upsert';
import { nameKey, playerIdOf } from './keys';
import { planEntries, type Plan, type Write } from './plan';
import { addToPlayer, joinFormerIds, readPlayers } from './player-rows';
import { countInRanges, markBests, rangeOf, reviseBoards } from './ranking';
import { ownName, type FullRecord } from './record';

const RAISED_COLUMNS = [
  'team',
  'score',
  'date',
  'seed',
  'verified',
  'hidden',
  'negated_score',
  'score_range',
] as const;

export type Candidates = AsyncIterable<FullRecord> | Iterable<FullRecord>;

/**
 * The one way in for an entry, whether it is posted, imported or read from a file. It takes a chunk
 * at a time, and `onPlan` learns what becomes of each.
 */
export async function addEntries(
  db: Db,
  candidates: Candidates,
  onPlan?: (plan: Plan) => void,
): Promise<void> {
  const allTimePlayers = new Set<string>();
  for await (const plan of plansFor(db, candidates)) {
    onPlan?.(plan);
    if (plan.writes.length === 0) continue;
    for (const { day, player_id } of await writeEntries(db, plan.writes))
      if (day === '') allTimePlayers.add(player_id);
  }
  await markBests(db, allTimePlayers);
}

/** What `addEntries` would do with each chunk. */
export async function* plansFor(db: Db, candidates: Candidates): AsyncGenerator<Plan> {
  for await (const chunk of inChunks(candidates, ({ replay }) => replay?.inputs.length ?? 0))
    yield await planEntries(db, chunk);
}

export async function saveReplays(
  db: Db,
  rows: readonly Omit<Insertable<Tables['breakroom_replays']>, 'length'>[],
): Promise<void> {
  await upsert(
    db,
    'breakroom_replays',
    'entry_key',
    rows.map((row) => ({ ...row, length: row.inputs.length })),
  );
}

/** Bars them from the all-time boards. */
export async function noteDailySeeds(db: Db, seeds: readonly string[]): Promise<void> {
  if (seeds.length === 0) return;
  await db
    .insertInto('breakroom_daily_seeds')
    .values([...new Set(seeds)].map((seed) => ({ seed })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function writeEntries(db: Db, writes: readonly Write[]): Promise<EntryRow[]> {
  await joinFormerIds(
    db,
    writes.map(({ record }) => record),
  );
  const owned = writes.map((write) => ({ write, playerId: playerIdOf(write.record) }));
  const playerIds = [...new Set(owned.map(({ playerId }) => playerId))];
  const playerOf = await readPlayers(db, playerIds);
  const rows = owned.map(({ write, playerId }) => {
    const row = rowOf(write, playerOf(playerId));
    addToPlayer(playerOf(playerId), row, Number(write.isNew));
    return row;
  });

  const allTime = writes.filter(({ record }) => !isDaily(record));
  await countAll(
    db,
    allTime.filter(({ isNew }) => !isNew),
    -1,
  );
  const daily = writes.map(({ record }) => record).filter(isDaily);
  await Promise.all([
    upsert(db, 'breakroom_entries', 'id', rows, RAISED_COLUMNS),
    saveReplays(
      db,
      writes.flatMap(({ key, record, replay, try: state }) =>
        replay
          ? {
              entry_key: key,
              score: record.score,
              rules: replay.rules,
              inputs: replay.inputs,
              try_state: state ? JSON.stringify(state) : null,
            }
          : [],
      ),
    ),
    upsert(db, 'breakroom_players', 'id', playerIds.map(playerOf)),
    reviseBoards(db, [...new Map(daily.map((board) => [boardKey(board), board])).values()]),
    noteDailySeeds(
      db,
      daily.flatMap(({ seed }) => seed ?? []),
    ),
  ]);
  await countAll(db, allTime, 1);
  return rows;
}

async function countAll(db: Db, writes: readonly Write[], sign: 1 | -1): Promise<void> {
  const ids = writes.map(({ record }) => record.id);
  if (ids.length > 0) await countInRanges(db, sql`id in (${sql.join(ids)})`, sign);
}

function rowOf({ key, record, replay, hostFields }: Write, owner: PlayerRow): EntryRow {
  const { id, game, day = '', name, player = null, team = null, score, date, seed = null } = record;
  const shownName = owner.given_name ?? ownName({ name, player });
  return {
    id,
    game,
    day,
    name,
    player,
    team,
    score,
    date,
    seed,
    verified: replay !== undefined,
    host_fields: hostFields ? JSON.stringify(hostFields) : null,
    entry_key: key,
    player_id: owner.id,
    shown_name: shownName,
    name_key: nameKey(shownName),
    hidden: Boolean(owner.hidden) || (replay !== undefined && score === 0),
    best: false,
    negated_score: -score,
    score_range: rangeOf(record, score),
  };
}
