import { sql } from 'kysely';
import { inChunks } from '../chunks';
import type { Db } from '../tables';
import { idKey, newPublicId, otherKeys } from './keys';
import { HAS_PLACE, erasePlaces } from './places';
import { recountPlayers } from './player-rows';
import { countInRanges, type Which } from './ranking';
import { RECORD_COLUMNS, recordOf } from './record';

/** One player, or the entries with these keys and the players with these public ids. */
export type Erasure = PlayerErasure | { readonly keys: readonly string[] };

interface PlayerErasure {
  readonly playerId: string;
  /** For their own erasure, which leaves them hidden, and leaves what their claim took over at this time. */
  readonly claimedAt?: string;
  /** An older copy of the database may have them under another id. */
  readonly hasMoved?: boolean;
}

/** How many entries each player has lost. */
type Losses = Map<string, number>;

/** Removes entries and their runs for good. Returns how many went. */
export async function removeEntries(db: Db, which: Which): Promise<number> {
  return totalOf(await removeForGood(db, which));
}

/**
 * As `removeEntries`, but a player also loses their key, saves and places. With no entry left they lose
 * their settings, and are named in the audit log by id alone. The write that calls this must have `erases`.
 */
export async function erase(db: Db, erasure: Erasure): Promise<number> {
  let count = 0;
  const claimedAt = 'playerId' in erasure ? erasure.claimedAt : undefined;
  const isOwn = claimedAt ? sql`(player is not null or date >= ${claimedAt})` : sql`true`;
  const playerIds = new Set(await forgetProfiles(db, erasure));
  for await (const ids of inChunks(playerIds)) await erasePlaces(db, ids, claimedAt);
  for await (const which of conditionsOf(erasure)) {
    const losses = await removeForGood(db, sql`${which} and ${isOwn}`);
    count += totalOf(losses);
    for (const id of losses.keys()) playerIds.add(id);
    // A key that was set aside may be another player's by now.
    await forgetRuns(
      db,
      sql`select entry_key from breakroom_set_aside as aside where ${which}
      and not exists (select 1 from breakroom_entries where entry_key = aside.entry_key)`,
    );
    const setAside = await db
      .deleteFrom('breakroom_set_aside')
      .where(which)
      .returning('id')
      .execute();
    await rememberRemoved(
      db,
      setAside.map(({ id }) => idKey(id)),
    );
  }
  for await (const ids of inChunks(playerIds)) {
    const gone = sql<boolean>`id in (${sql.join(ids)}) and entries = 0 and changed_at is null`;
    const placed = await db
      .selectFrom('breakroom_players')
      .select('id')
      .where(gone)
      .where(HAS_PLACE)
      .execute();
    await erasePlaces(
      db,
      placed.map(({ id }) => id),
    );
    await db.updateTable('breakroom_players').set({ given_name: null }).where(gone).execute();
    await recountPlayers(db, ids);
    await db
      .deleteFrom('breakroom_players')
      .where(gone)
      .where(claimedAt ? sql<boolean>`not hidden` : sql<boolean>`true`)
      .execute();
    await db
      .updateTable('breakroom_audit')
      .set((eb) => ({ who: eb.ref('who_id') }))
      .where('who_id', 'in', ids)
      .where(
        'who_id',
        'not in',
        db.selectFrom('breakroom_players').select('id').where('player', 'is not', null),
      )
      .execute();
  }
  return count;
}

/** Returns the ids of the players whose own records and saves have gone. */
async function forgetProfiles(db: Db, erasure: Erasure): Promise<string[]> {
  const [column, values] =
    'playerId' in erasure
      ? (['id', [erasure.playerId]] as const)
      : (['public_id', erasure.keys] as const);
  const ids: string[] = 'playerId' in erasure ? [erasure.playerId] : [];
  for await (const chunk of inChunks(values)) {
    const rows = await db
      .selectFrom('breakroom_players')
      .select(['id', 'public_id'])
      .where(column, 'in', chunk)
      .execute();
    await rememberRemoved(
      db,
      rows.map((row) => row.public_id),
    );
    for (const { id } of rows) {
      ids.push(id);
      await db.deleteFrom('breakroom_saves').where('player_id', '=', id).execute();
      await db
        .updateTable('breakroom_players')
        .set({
          public_id: newPublicId(),
          key_digest: null,
          own_name: null,
          own_team: null,
          claimed_at: null,
          changed_at: null,
        })
        .where('id', '=', id)
        .execute();
    }
  }
  return ids;
}

/** Bars keys from coming back, unless an entry here has one. */
export async function rememberRemoved(db: Db, removedKeys: Iterable<string>): Promise<void> {
  for await (const keys of inChunks(removedKeys)) {
    await db
      .insertInto('breakroom_removed')
      .values(keys.map((entry_key) => ({ entry_key })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const inUse = db
      .selectFrom('breakroom_entries')
      .select('entry_key')
      .where('entry_key', 'in', keys);
    await db.deleteFrom('breakroom_removed').where('entry_key', 'in', inUse).execute();
    await db
      .deleteFrom('breakroom_replays')
      .where('entry_key', 'in', keys)
      .where('entry_key', 'not in', inUse)
      .execute();
  }
}

/** Deletes entries, but keeps their runs and lets their keys come back. */
export async function deleteEntries(db: Db, which: Which): Promise<Losses> {
  const owners = await db
    .selectFrom('breakroom_entries')
    .select(({ fn }) => ['player_id', fn.countAll<number>().as('count')])
    .where(which)
    .groupBy('player_id')
    .execute();
  const losses = new Map(owners.map(({ player_id, count }) => [player_id, count]));
  if (losses.size === 0) return losses;
  await countInRanges(db, which, -1);
  await db.deleteFrom('breakroom_entries').where(which).execute();
  await recountPlayers(db, losses.keys());
  return losses;
}

async function removeForGood(db: Db, which: Which): Promise<Losses> {
  await forgetRuns(db, sql`select entry_key from breakroom_entries where ${which}`);
  const keys = await otherKeysOf(db, which);
  const losses = await deleteEntries(db, which);
  await rememberRemoved(db, keys);
  return losses;
}

/** Reads whole rows a chunk at a time, because a removal may take years of entries. */
async function otherKeysOf(db: Db, which: Which): Promise<string[]> {
  const entries = db.selectFrom('breakroom_entries');
  const keys: string[] = [];
  for await (const chunk of inChunks(await entries.select('id').where(which).execute())) {
    const ids = chunk.map(({ id }) => id);
    const rows = await entries.select(RECORD_COLUMNS).where('id', 'in', ids).execute();
    keys.push(...rows.flatMap((row) => otherKeys(recordOf(row))));
  }
  return keys;
}

/** Deletes the runs of the keys that a query selects, and bars those keys. */
async function forgetRuns(db: Db, keys: ReturnType<typeof sql>): Promise<void> {
  await sql`insert into breakroom_removed ${keys} on conflict do nothing`.execute(db);
  await sql`delete from breakroom_replays where entry_key in (${keys})`.execute(db);
}

async function* conditionsOf(erasure: Erasure): AsyncGenerator<Which> {
  if ('playerId' in erasure) yield sql`player_id = ${erasure.playerId}`;
  else for await (const keys of inChunks(erasure.keys)) yield sql`entry_key in (${sql.join(keys)})`;
}

function totalOf(losses: Losses): number {
  return [...losses.values()].reduce((sum, count) => sum + count, 0);
}
