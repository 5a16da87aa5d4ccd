import type { Board } from '@breakroom/engine';
import type { Entry } from '@breakroom/scores/contract';
import type { ListQuery, Position } from '../score-store';
import type { Query } from './database';
import { COLUMNS, PLACE, Parameters, entryOf, type ScoreRow } from './rows';

type RankedRow = ScoreRow & { readonly rank: string };

const IS_PLAYERS_BEST = `id = (
  select id from breakroom_scores as own
  where (own.player_key, own.game, own.day) = (s.player_key, s.game, s.day)
  order by ${PLACE} limit 1)`;

/** Each of these is one statement, so that its entries and their ranks are of the same moment. */
export async function listBoard(query: Query, board: Board, wanted: ListQuery): Promise<Entry[]> {
  const { limit, after, owner, distinct } = wanted;
  const parameters = new Parameters();
  const ranked = `breakroom_scores as s where ${onBoard(board, parameters)}
    ${distinct ? `and ${IS_PLAYERS_BEST}` : ''}`;
  const start = after && placeOf(after, parameters);
  const page = `select ${COLUMNS}, deficit from ${ranked}
    ${start ? `and (${PLACE}) > ${start}` : ''}
    ${owner ? `and ${parameters.ownedBy(owner)}` : ''}
    order by ${PLACE} limit ${parameters.add(limit)}`;

  const passed = start ? `(select count(*) from ${ranked} and (${PLACE}) <= ${start})` : '0';
  const rows = await query<RankedRow>(
    owner
      ? withRanks(page, ranked)
      : `select *, ${passed} + row_number() over (order by ${PLACE}) as rank
         from (${page}) as page order by rank`,
    parameters.values,
  );
  return rows.map((row) => entryOf(row, row.rank));
}

/** Some entries of one board. */
export async function findOnBoard(query: Query, board: Board, ids: string[]): Promise<Entry[]> {
  const parameters = new Parameters();
  const page = `select ${COLUMNS}, deficit from breakroom_scores where id = any(${parameters.add(ids)})`;
  const rows = await query<RankedRow>(
    withRanks(page, `breakroom_scores where ${onBoard(board, parameters)}`),
    parameters.values,
  );
  return rows.map((row) => entryOf(row, row.rank));
}

export async function findEntry(query: Query, id: string): Promise<Entry | undefined> {
  const [row] = await query<RankedRow>(
    `select ${COLUMNS}, (
       select count(*) from breakroom_scores
       where game = s.game and day = s.day and (${PLACE}) <= (s.deficit, s.date, s.id)
     ) as rank
     from breakroom_scores as s where id = $1`,
    [id],
  );
  return row && entryOf(row, row.rank);
}

export async function listAbove(query: Query, entry: Entry, count: number): Promise<Entry[]> {
  const parameters = new Parameters();
  const rows = await query<ScoreRow>(
    `select ${COLUMNS} from breakroom_scores
     where ${onBoard(entry, parameters)} and (${PLACE}) < ${placeOf(entry, parameters)}
     order by deficit desc, date desc, id desc limit ${parameters.add(count)}`,
    parameters.values,
  );
  return rows.map((row, index) => entryOf(row, entry.rank - index - 1)).reverse();
}

/** Ranks scattered entries in one pass down the index, by counting from each to the next. */
function withRanks(page: string, ranked: string): string {
  return `with page as (
      select *,
        lag(deficit, 1, ${Number.MIN_SAFE_INTEGER}) over down as last_deficit,
        lag(date, 1, '-infinity') over down as last_date,
        lag(id, 1, '') over down as last_id
      from (${page}) as page window down as (order by ${PLACE})
    )
    select *, sum((
      select count(*) from ${ranked}
      and (${PLACE}) > (last_deficit, last_date, last_id)
      and (${PLACE}) <= (page.deficit, page.date, page.id)
    )) over (order by ${PLACE}) as rank
    from page order by rank`;
}

function onBoard({ game, day = '' }: Board, parameters: Parameters): string {
  return `game = ${parameters.add(game)} and day = ${parameters.add(day)}`;
}

function placeOf({ score, date, id }: Position, parameters: Parameters): string {
  return `(${[-score, date, id].map((value) => parameters.add(value)).join()})`;
}
