// A player's row sums up their entries, and holds what they or an administrator have set.
import { normaliseName, type PlayerSettings } from '@breakroom/contract';
import { sql } from 'kysely';
import { inChunks } from '../chunks';
import type { Db, EntryRow, PlayerRow } from '../tables';
import { upsert } from '../upsert';
import { formerIdOf, nameKey, newPublicId, playerIdOf } from './keys';
import { HAS_PLACE, hidePlaces } from './places';
import { IS_SCORELESS_TRY, countInRanges, markBests, reviseBoards } from './ranking';
import { ownName, type ScoreRecord } from './record';

const NEVER = new Date(0).toISOString();

/** An administrator's choice comes first, then the player's, then the name that they last posted. */
export function shownNameOf(row: Pick<PlayerRow, 'given_name' | 'own_name' | 'name'>): string {
  return row.given_name ?? row.own_name ?? row.name;
}

/** `shownNameOf`, as a column of `breakroom_players`. */
export const SHOWN_NAME = sql<string>`coalesce(given_name, own_name, name)`.as('name');

/** Reads some players. The function gives each one's row, which is blank if they are not stored. */
export async function readPlayers(
  db: Db,
  ids: readonly string[],
): Promise<(id: string) => PlayerRow> {
  const stored = await db
    .selectFrom('breakroom_players')
    .selectAll()
    .where('id', 'in', ids)
    .execute();
  const rows = new Map(stored.map((row) => [row.id, row]));
  return (id) => {
    const row = rows.get(id) ?? blankPlayer(id);
    rows.set(id, row);
    return row;
  };
}

export function findByKey(db: Db, keyDigest: string): Promise<PlayerRow | undefined> {
  return db
    .selectFrom('breakroom_players')
    .selectAll()
    .where('key_digest', '=', keyDigest)
    .executeTakeFirst();
}

/** Changes the row in place. `count` is 0 for an entry that was only raised. */
export function addToPlayer(
  row: PlayerRow,
  { name, player, team, date }: Pick<EntryRow, 'name' | 'player' | 'team' | 'date'>,
  count: number,
): void {
  if (row.entries === 0 || date > row.last_seen)
    Object.assign(row, { name: ownName({ name, player }), player, team, last_seen: date });
  row.entries += count;
  row.search_text = withLine(withLine(row.search_text, name), player);
}

/** Sums players up again from their entries, after some of those have gone or changed. */
export async function recountPlayers(db: Db, playerIds: Iterable<string>): Promise<void> {
  for await (const ids of inChunks(playerIds)) {
    const playerOf = await readPlayers(db, ids);
    const placed = await db
      .selectFrom('breakroom_players')
      .select('id')
      .where('id', 'in', ids)
      .where(HAS_PLACE)
      .execute();
    const players = ids.map((id) =>
      Object.assign(
        playerOf(id),
        withoutEntries(
          playerOf(id),
          placed.some((row) => row.id === id),
        ),
      ),
    );
    const groups = await db
      .selectFrom('breakroom_entries')
      .select(['player_id', 'name', 'player', 'team'])
      .select(({ fn }) => [fn.max('date').as('date'), fn.countAll<number>().as('count')])
      .where('player_id', 'in', ids)
      .groupBy(['player_id', 'name', 'player', 'team'])
      .orderBy('name')
      .orderBy('team', (order) => order.nullsLast())
      .execute();
    for (const group of groups) addToPlayer(playerOf(group.player_id), group, group.count);
    await upsert(db, 'breakroom_players', 'id', players);
    await db
      .deleteFrom('breakroom_players')
      .where('id', 'in', ids)
      .where('entries', '=', 0)
      .where('hidden', 'is', null)
      .where('changed_at', 'is', null)
      .where((eb) => eb.not(HAS_PLACE))
      .execute();
    await markBests(db, ids);
  }
  await reviseBoards(db);
}

/** Hides, shows or renames a player, as far as the fields are given. A null name restores their own. */
export async function moderatePlayer(db: Db, change: PlayerSettings): Promise<void> {
  const { id } = change;
  const isTheirs = sql<boolean>`player_id = ${id}`;
  const row = (await readPlayers(db, [id]))(id);
  const { hidden = Boolean(row.hidden), name: given = row.given_name } = change;
  await upsert(db, 'breakroom_players', 'id', [{ ...row, hidden, given_name: given }]);
  if (hidden !== Boolean(row.hidden)) {
    await setHidden(db, id, hidden);
    await markBests(db, [id]);
    await reviseBoards(db);
  }
  if (given === row.given_name) return;
  const names = await db
    .selectFrom('breakroom_entries')
    .select(['name', 'player'])
    .distinct()
    .where(isTheirs)
    .execute();
  for (const { name, player } of names) {
    const shown = given ?? ownName({ name, player });
    await db
      .updateTable('breakroom_entries')
      .set({ shown_name: shown, name_key: nameKey(shown) })
      .where(isTheirs)
      .where('name', '=', name)
      .execute();
  }
  await recountPlayers(db, [id]);
}

/** Copies a player's setting to their entries and places. */
export async function setHidden(db: Db, id: string, hidden: boolean): Promise<void> {
  const isTheirs = sql<boolean>`player_id = ${id}`;
  await countInRanges(db, isTheirs, -1);
  await db
    .updateTable('breakroom_entries')
    .set({ hidden: hidden || IS_SCORELESS_TRY })
    .where(isTheirs)
    .execute();
  await countInRanges(db, isTheirs, 1);
  await hidePlaces(db, id, hidden);
}

/** For settings from elsewhere. It never shows a hidden player again, nor takes a given name away. */
export async function addModeration(db: Db, { id, hidden, name }: PlayerSettings): Promise<void> {
  const added = { ...(hidden && { hidden }), ...(name && { name }) };
  await moderatePlayer(db, { id: await currentIdOf(db, id), ...added });
}

/** Takes a player's present id, or a former one that nobody else has by now. */
export async function currentIdOf(db: Db, id: string): Promise<string> {
  const row = await db
    .selectFrom('breakroom_former_ids')
    .selectAll()
    .where('id', '=', id)
    .where('id', 'not in', db.selectFrom('breakroom_players').select('id').where('id', '=', id))
    .executeTakeFirst();
  return row?.player_id ?? id;
}

/** Notes the former ids of these entries' players, and moves over what was set under them. */
export async function joinFormerIds(db: Db, records: readonly ScoreRecord[]): Promise<void> {
  const ids = new Map(
    records.flatMap((record) => {
      const id = formerIdOf(record);
      return id ? [[id, playerIdOf(record)]] : [];
    }),
  );
  if (ids.size === 0) return;
  await upsert(
    db,
    'breakroom_former_ids',
    'id',
    [...ids].map(([id, player_id]) => ({ id, player_id })),
  );
  const settings = await db
    .deleteFrom('breakroom_players')
    .where('id', 'in', [...ids.keys()])
    .returning(['id', 'hidden', 'given_name'])
    .execute();
  for (const { id, hidden, given_name } of settings)
    await addModeration(db, { id, hidden: !!hidden, name: given_name });
}

/** Stores what a player has set for themselves. From then on, their row outlasts their entries. */
export async function registerPlayer(
  db: Db,
  id: string,
  fields: Partial<PlayerRow>,
): Promise<PlayerRow> {
  const stored = (await readPlayers(db, [id]))(id);
  const now = new Date().toISOString();
  const row = { ...stored, claimed_at: stored.claimed_at ?? now, changed_at: now, ...fields };
  row.search_text = [row.name, row.own_name, row.player].reduce<string>(withLine, row.search_text);
  if (row.last_seen === NEVER) row.last_seen = row.changed_at ?? NEVER;
  await upsert(db, 'breakroom_players', 'id', [row]);
  return row;
}

export function blankPlayer(id: string): PlayerRow {
  return {
    id,
    player: null,
    name: id,
    team: null,
    entries: 0,
    last_seen: NEVER,
    search_text: '',
    hidden: null,
    given_name: null,
    public_id: newPublicId(),
    key_digest: null,
    own_name: null,
    own_team: null,
    claimed_at: null,
    changed_at: null,
  };
}

/** What is left of a row when nothing from its entries counts. */
function withoutEntries(row: PlayerRow, hasPlace: boolean): PlayerRow {
  const { id, changed_at, given_name, own_name } = row;
  const keepsName = changed_at !== null || hasPlace;
  const { name, player } = keepsName ? row : { name: id, player: null };
  const names = keepsName ? [given_name, own_name, name, player] : [given_name];
  return {
    ...row,
    name,
    player,
    team: null,
    entries: 0,
    last_seen: changed_at ?? NEVER,
    search_text: names.reduce<string>(withLine, ''),
  };
}

function withLine(text: string, name: string | null): string {
  const line = name === null ? '' : `\n${normaliseName(name)}\n`;
  return text.includes(line) ? text : text + line;
}
