import { boardKey, type Board, type DailyBoard } from '@breakroom/engine';
import type { Entry } from '@breakroom/contract';
import { sql, type Expression, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { playerIdOf } from '../keys';
import { shownRecord } from '../plan';
import type { ListQuery, Position, ShownRecord } from '../store';
import type { Query } from './database';
import {
  NEGATED_SCORE,
  ORDER,
  entryOf,
  ownedBy,
  recordOf,
  tables,
  type ScoreRow,
  type Tables,
} from './tables';

type RankedRow = ScoreRow & { rank: string };
type Scores = SelectQueryBuilder<Tables & { s: Tables['breakroom_scores'] }, 's', object>;

const ALL_SCORES = tables.selectFrom('breakroom_scores as s');
const SCORES = ALL_SCORES.where(sql<boolean>`not hidden`);
/** It has no hidden players, and only the columns that pick entries out and order them. */
const BESTS = tables.selectFrom('breakroom_bests as s') as unknown as Scores;
const COLUMNS = sql`id, game, day, name, player, score, date, seed, verified, team, shown_name, hidden, ${NEGATED_SCORE}`;
const REVERSE_ORDER = sql`${NEGATED_SCORE} desc, date desc, id desc`;
/** A row's place in its board's order. */
const PLACE = sql`(${ORDER})`;
const COUNT = tables.fn.countAll().as('count');

/** Each of these is one statement, so that its entries and their ranks are of the same moment. */
export async function listBoard(query: Query, board: Board, wanted: ListQuery): Promise<Entry[]> {
  const { limit, after, owner, distinct } = wanted;
  const ranked = onBoard(board, distinct ? BESTS : SCORES);
  const rest = after ? ranked.where(PLACE, '>', placeOf(after)) : ranked;
  const owned = owner ? rest.where(ownedBy(owner)) : rest;
  const top = owned.orderBy(ORDER).limit(limit);
  const page = distinct
    ? SCORES.selectAll().where(sql<boolean>`id = any(array(${top.select('id')}))`)
    : top.selectAll();
  const passed = after ? ranked.select(COUNT).where(PLACE, '<=', placeOf(after)) : sql`0`;
  const rows = await query(
    owner
      ? withRanks(page, ranked)
      : sql<RankedRow>`select ${COLUMNS}, ${passed} + row_number() over (order by ${ORDER}) as rank
          from ${page} as page order by rank`,
  );
  return rows.map((row) => entryOf(row, row.rank));
}

/** Some entries of one board. A hidden player's has the rank that it would have if they were shown. */
export async function findOnBoard(query: Query, board: Board, ids: string[]): Promise<Entry[]> {
  const ranked = withRanks(
    ALL_SCORES.selectAll().where(sql<boolean>`id = any(${ids})`),
    onBoard(board),
  );
  const rows = await query(ranked);
  for (const row of rows.filter(({ hidden }) => hidden)) {
    const { rank, ...record } = entryOf(row, row.rank);
    const own = onBoard(board, ALL_SCORES)
      .select(COUNT)
      .where('player_key', '=', playerIdOf(recordOf(row)));
    const [above] = await query(own.where(PLACE, '<=', placeOf(record)));
    row.rank = String(rank + Number(above?.count));
  }
  return rows.map((row) => entryOf(row, row.rank));
}

export async function findEntry(query: Query, id: string): Promise<Entry | undefined> {
  const rank = sql<string>`(select count(*) from breakroom_scores
    where game = s.game and day = s.day and not hidden and ${PLACE} <= (s.${NEGATED_SCORE}, s.date, s.id))`;
  const [row] = await query(SCORES.selectAll().select(rank.as('rank')).where('id', '=', id));
  return row && entryOf(row, row.rank);
}

export async function listAbove(query: Query, entry: Entry, count: number): Promise<Entry[]> {
  const above = onBoard(entry).selectAll().where(PLACE, '<', placeOf(entry));
  const rows = await query(above.orderBy(REVERSE_ORDER).limit(count));
  return rows.map((row, index) => entryOf(row, entry.rank - index - 1)).reverse();
}

export async function listBestsAbove(
  query: Query,
  board: Board,
  score: number,
  count: number,
): Promise<Entry[]> {
  const above = onBoard(board, BESTS).where(sql<boolean>`${NEGATED_SCORE} <= ${-score}`);
  const nearest = above.select('id').orderBy(REVERSE_ORDER).limit(count);
  const rows = await query(
    sql<RankedRow>`select ${COLUMNS},
        ${above.select(COUNT)} + 1 - row_number() over (order by ${REVERSE_ORDER}) as rank
      from breakroom_scores where id = any(array(${nearest})) order by rank`,
  );
  return rows.map((row) => entryOf(row, row.rank));
}

export async function listRecords(query: Query, board: DailyBoard): Promise<ShownRecord[]> {
  const rows = await query(onBoard(board).selectAll().orderBy(ORDER));
  return rows.map((row) => shownRecord(recordOf(row), row.shown_name ?? row.name));
}

export async function listRevisions(
  query: Query,
  boards: readonly DailyBoard[],
): Promise<string[]> {
  const days = [...new Set(boards.map(({ day }) => day))];
  const rows = await query(
    tables
      .selectFrom('breakroom_revisions')
      .selectAll()
      .where(sql<boolean>`day = any(${days})`),
  );
  const revisions = new Map(rows.map((row) => [boardKey(row), row.revision]));
  return boards.map((board) => revisions.get(boardKey(board)) ?? '');
}

/** Ranks scattered entries in one pass down the index, by counting from each to the next. */
function withRanks(page: Expression<ScoreRow>, ranked: Scores): RawBuilder<RankedRow> {
  const sinceLast = ranked
    .select(COUNT)
    .where(PLACE, '>', sql`(last_score, last_date, last_id)`)
    .where(PLACE, '<=', sql`(page.${NEGATED_SCORE}, page.date, page.id)`);
  return sql`with page as (
      select ${COLUMNS},
        lag(${NEGATED_SCORE}, 1, ${sql.lit(Number.MIN_SAFE_INTEGER)}) over down as last_score,
        lag(date, 1, '-infinity') over down as last_date,
        lag(id, 1, '') over down as last_id
      from ${page} as page window down as (order by ${ORDER})
    )
    select *, sum(${sinceLast}) over (order by ${ORDER}) as rank from page order by rank`;
}

function onBoard({ game, day = '' }: Board, rows: Scores = SCORES): Scores {
  return rows.where('game', '=', game).where('day', '=', day);
}

function placeOf({ score, date, id }: Position): Expression<unknown> {
  return sql`(${-score}, ${date}, ${id})`;
}
