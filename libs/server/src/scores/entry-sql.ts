// The pieces of SQL that every feature uses to pick out, order and rank entries.
import type { Entry } from '@breakroom/contract';
import type { Board } from '@breakroom/engine';
import { nameKey, rangeOf, signedInId, type EntryRow, type Which } from '@breakroom/storage';
import { sql, type Expression, type RawBuilder } from 'kysely';
import type { Owner } from '../http/caller';
import type { Position } from '../http/cursor';

/** The entries that match every field which is given. */
export interface Selection {
  readonly id?: string;
  readonly game?: string;
  readonly name?: string;
  /** A user header, or without sign-on a name. */
  readonly player?: string;
  readonly playerId?: string;
  readonly since?: string;
  readonly before?: string;
}

/** A place on a board, as SQL: either a row's columns, or a cursor's values. */
interface Place {
  readonly game: Expression<unknown>;
  readonly day: Expression<unknown>;
  readonly range: Expression<unknown>;
  /** Compares with `(${ORDER})`. */
  readonly order: Expression<unknown>;
}

const OWN_COLUMNS = [
  'id',
  'game',
  'day',
  'shown_name',
  'team',
  'score',
  'date',
  'verified',
] as const;
export const ENTRY_COLUMNS = [
  ...OWN_COLUMNS,
  sql<string>`(select public_id from breakroom_players as owner where owner.id = player_id)`.as(
    'public_id',
  ),
] as const;
/** A board's order: higher score, then earlier date, then id. */
export const ORDER = sql`negated_score, date, id`;
export const REVERSE_ORDER = sql`negated_score desc, date desc, id desc`;

/** The place of the row that a query calls `entry`. */
export const OWN_PLACE: Place = {
  game: sql`entry.game`,
  day: sql`entry.day`,
  range: sql`entry.score_range`,
  order: sql`(entry.negated_score, entry.date, entry.id)`,
};

export function placeOf(board: Board, { score, date, id }: Position): Place {
  return {
    game: sql.val(board.game),
    day: sql.val(board.day ?? ''),
    range: sql.val(rangeOf(board, score)),
    order: sql`(${-score}, ${date}, ${id})`,
  };
}

/** How many shown entries stand at or above a place. */
export function rankAt({ game, day, range, order }: Place): RawBuilder<number> {
  return sql`((select coalesce(sum(entries), 0) from breakroom_score_ranges
      where game = ${game} and ${day} = '' and score_range < ${range})
    + (select count(*) from breakroom_entries
      where game = ${game} and day = ${day} and hidden = false
        and negated_score >= ${range} and (${ORDER}) <= ${order}))`;
}

/** The rank of `entry`. A hidden player's is what it would be if they alone were shown again. */
export const OWN_RANK = sql<number>`${rankAt(OWN_PLACE)} + case when entry.hidden then (
  select count(*) from breakroom_entries
  where player_id = entry.player_id and day = entry.day and game = entry.game and (${ORDER}) <= ${OWN_PLACE.order}
) else 0 end`;

/** As `rankAt`, among each player's best on an all-time board. */
export function rankAmongBestsAt({ game, order }: Place): RawBuilder<number> {
  return sql`(select count(*) from breakroom_entries where best and game = ${game} and (${ORDER}) <= ${order})`;
}

export function selectedBy({ id, game, name, player, playerId, since, before }: Selection): Which {
  const conditions = [sql`true`];
  if (id !== undefined) conditions.push(sql`id = ${id}`);
  if (game !== undefined) conditions.push(sql`game = ${game}`);
  if (playerId !== undefined) conditions.push(sql`player_id = ${playerId}`);
  if (since !== undefined) conditions.push(sql`date >= ${since}`);
  if (before !== undefined) conditions.push(sql`date < ${before}`);
  // Without sign-on, a player who was renamed still goes by their own name too.
  if (name !== undefined)
    conditions.push(sql`(name_key = ${nameKey(name)} or player_id = ${nameKey(name)})`);
  if (player !== undefined)
    conditions.push(sql`player_id in (${signedInId(player)}, ${nameKey(player)})`);
  return sql`(${sql.join(conditions, sql` and `)})`;
}

/** An owner's entries, or their days. As a union, each half reads only its own index. */
export function ownedBy(owner: Owner, columns: '*' | 'day', where: Which): RawBuilder<string> {
  const half = (key: string): Expression<unknown> =>
    sql`select ${sql.raw(columns)} from breakroom_entries where ${sql.ref(key)} = ${owner.id} and ${where}`;
  return owner.isName
    ? sql`(${half('player_id')} union ${half('name_key')})`
    : sql`(${half('player_id')})`;
}

/** What anyone may see of an entry. */
export function entryOf(
  row: Pick<EntryRow, (typeof OWN_COLUMNS)[number]> & { public_id: string },
  rank: number,
): Entry {
  const { id, game, day, shown_name: name, score, date, verified, team } = row;
  return {
    id,
    game,
    ...(day && { day }),
    rank,
    name,
    playerId: row.public_id,
    score,
    date,
    verified: !!verified,
    ...(team && { team }),
  };
}
