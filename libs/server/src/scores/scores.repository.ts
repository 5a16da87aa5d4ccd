import { normaliseTeam, type Entry, type RemovalCount } from '@breakroom/contract';
import { isDaily, type Board, type Run } from '@breakroom/engine';
import { Database, removeEntries, type Db, type EntryRow, type Which } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql, type AliasedRawBuilder, type SqlBool } from 'kysely';
import type { Owner } from '../http/caller';
import type { PageQuery } from '../http/cursor';
import {
  ENTRY_COLUMNS,
  ORDER,
  OWN_PLACE,
  REVERSE_ORDER,
  entryOf,
  ownedBy,
  placeOf,
  rankAmongBestsAt,
  rankAt,
  selectedBy,
  type Selection,
} from './entry-sql';

export interface BoardQuery extends PageQuery {
  /** Only each player's best, ranked among those. */
  readonly distinct?: boolean;
}

/** What is known of a run before it is read. */
export interface RunSummary extends Board {
  readonly score: number;
  readonly date: string;
  readonly hidden: SqlBool;
  /** Of its inputs. Null for an unverified entry. */
  readonly length: number | null;
}

/** Each answer is one statement, so its entries and their ranks are of the same moment. */
@Injectable()
export class ScoresRepository {
  constructor(private readonly database: Database) {}

  async list(board: Board, { limit, after, owner, team, distinct }: BoardQuery): Promise<Entry[]> {
    // A daily board has only one entry for each player.
    const isBests = !!distinct && !isDaily(board);
    const rank = isBests ? rankAmongBestsAt : rankAt;
    const start = after && placeOf(board, after);
    const source = owner ? entriesOf(owner, board) : 'breakroom_entries';
    let rows = this.database.read
      .selectFrom(source)
      .where(shownOn(board, isBests))
      .orderBy(ORDER)
      .limit(limit);
    if (start) rows = rows.where(sql`(${ORDER})`, '>', start.order);

    if (team !== undefined) rows = rows.where('team', 'in', await this.spellingsOf(team));

    if (owner === undefined && team === undefined) {
      const passed = start ? rank(start) : sql.lit(0);
      const page = await rows.select([...ENTRY_COLUMNS, passed.as('passed')]).execute();
      return page.map((row, index) => entryOf(row, row.passed + index + 1));
    }
    const page = await this.database.read
      .selectFrom(rows.selectAll().as('entry'))
      .select([...ENTRY_COLUMNS, rank(OWN_PLACE).as('rank')])
      .orderBy(ORDER)
      .execute();
    return page.map((row) => entryOf(row, row.rank));
  }

  async find(id: string): Promise<Entry | undefined> {
    const row = await this.database.read
      .selectFrom('breakroom_entries as entry')
      .select([...ENTRY_COLUMNS, rankAt(OWN_PLACE).as('rank')])
      .where('id', '=', id)
      .where('hidden', '=', false)
      .executeTakeFirst();
    return row && entryOf(row, row.rank);
  }

  /** Up to `count` entries just above one, best first. */
  async listAbove(entry: Entry, count: number): Promise<Entry[]> {
    const rows = await this.database.read
      .selectFrom('breakroom_entries')
      .select(ENTRY_COLUMNS)
      .where(shownOn(entry, false))
      .where(sql`(${ORDER})`, '<', placeOf(entry, entry).order)
      .orderBy(REVERSE_ORDER)
      .limit(count)
      .execute();
    return rows.map((row, index) => entryOf(row, entry.rank - index - 1)).reverse();
  }

  /** The bests of up to `count` players that are nearest to a score and not below it, best first. */
  async bestsAbove(board: Board, score: number, count: number): Promise<Entry[]> {
    const above = this.database.read
      .selectFrom('breakroom_entries')
      .where(shownOn(board, !isDaily(board)))
      .where('negated_score', '<=', -score);
    const total = above.select(({ fn }) => fn.countAll<number>().as('total'));
    const rows = await above
      .select([...ENTRY_COLUMNS, total.as('total')])
      .orderBy(REVERSE_ORDER)
      .limit(count)
      .execute();
    return rows.map((row, index) => entryOf(row, (row.total ?? 0) - index)).reverse();
  }

  /** How many shown entries a daily board has, and how many of those are above a score. */
  countOn(board: Board, score: number): Promise<{ all: number; above: number }> {
    return this.database.read
      .selectFrom('breakroom_entries')
      .select([
        sql<number>`count(*)`.as('all'),
        sql<number>`count(case when negated_score < ${-score} then 1 end)`.as('above'),
      ])
      .where(shownOn(board, false))
      .executeTakeFirstOrThrow();
  }

  findRunSummary(id: string): Promise<RunSummary | undefined> {
    return this.database.read
      .selectFrom('breakroom_entries as entry')
      .leftJoin('breakroom_replays as run', (join) =>
        join.onRef('run.entry_key', '=', 'entry.entry_key').on('verified', '=', true),
      )
      .select(['game', 'day', 'entry.score', 'date', 'hidden', 'length'])
      .where('id', '=', id)
      .executeTakeFirst()
      .then((row) => row && { ...row, day: row.day === '' ? undefined : row.day });
  }

  findRun(id: string): Promise<Run | undefined> {
    return this.database.read
      .selectFrom('breakroom_entries as entry')
      .innerJoin('breakroom_replays as run', 'run.entry_key', 'entry.entry_key')
      .select(['game', 'rules', 'seed', 'inputs', 'run.score'])
      .where('id', '=', id)
      .$narrowType<{ seed: string }>()
      .executeTakeFirst();
  }

  remove(db: Db, selection: Selection): Promise<number> {
    return removeEntries(db, selectedBy(selection));
  }

  count(selection: Selection): Promise<RemovalCount> {
    return this.database.slowRead
      .selectFrom('breakroom_entries')
      .select(({ fn }) => [
        fn.countAll<number>().as('entries'),
        fn.count<number>('player_id').distinct().as('players'),
      ])
      .where(selectedBy(selection))
      .executeTakeFirstOrThrow();
  }

  /** Every `game` that an all-time entry names. */
  async gamesWithEntries(): Promise<string[]> {
    const rows = await this.database.read
      .selectFrom('breakroom_score_ranges')
      .select('game')
      .distinct()
      .where('entries', '>', 0)
      .execute();
    return rows.map(({ game }) => game);
  }

  private async spellingsOf(team: string): Promise<string[]> {
    const rows = await this.database.read
      .selectFrom('breakroom_players')
      .select('team')
      .distinct()
      .execute();
    return [
      team,
      ...rows.flatMap((row) =>
        row.team && normaliseTeam(row.team) === normaliseTeam(team) ? row.team : [],
      ),
    ];
  }
}

/** `materialized` keeps the database from walking the whole board's index to find them. */
function entriesOf(owner: Owner, board: Board): AliasedRawBuilder<EntryRow, 'breakroom_entries'> {
  const own = ownedBy(owner, '*', isOn(board));
  return sql<EntryRow>`(with own as materialized ${own} select * from own)`.as('breakroom_entries');
}

function isOn({ game, day = '' }: Board): Which {
  return sql`game = ${game} and day = ${day}`;
}

function shownOn(board: Board, isBests: boolean): Which {
  return isBests ? sql`best and game = ${board.game}` : sql`${isOn(board)} and hidden = false`;
}
