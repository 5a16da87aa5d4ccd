import { FEWEST_PLAYERS, MAX_DAY_POINTS } from '@breakroom/contract';
import type { DailyBoard } from '@breakroom/engine';
import { Database, IS_SCORELESS_TRY, type Db } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { CupTerms } from './cup-table';

export interface PlayerPoints {
  readonly playerId: string;
  readonly hidden: number;
  /** The date, the id and the team of their last entry, with spaces between. */
  readonly latest: string;
  readonly days: string;
}

/** Some days, and the moments at which the first begins and the last ends. */
export interface Period {
  readonly afterDay: string;
  readonly lastDay: string;
  readonly start: string;
  readonly end: string;
}

@Injectable()
export class PointsRepository {
  constructor(private readonly database: Database) {}

  /** A hidden player gets what they would have if they alone were shown again. */
  async pointsOn(boards: readonly DailyBoard[], db: Db): Promise<PlayerPoints[]> {
    if (boards.length === 0) return [];
    const numbered = boards.map(
      ({ game, day }, index) => sql`(${sql.lit(index)}, ${game}, ${day})`,
    );
    // This is `dayPoints`. With whole numbers, (2a + b) / 2b is a / b rounded.
    const { rows } = await sql<PlayerPoints>`
      with cup_boards (board, board_game, board_day) as (values ${sql.join(numbered)}),
      played as (
        select board, player_id, negated_score, case when hidden then 1 else 0 end as is_hidden,
          date || ' ' || id || ' ' || coalesce(team, '') as latest
        from cup_boards cross join breakroom_entries
        where game = board_game and day = board_day and not ${IS_SCORELESS_TRY}
      ),
      sizes as (select board, sum(1 - is_hidden) as players from played group by board),
      counted as (
        select board, player_id, is_hidden, latest,
          is_hidden + sum(1 - is_hidden) over (partition by board order by negated_score desc) as at_or_below,
          case when is_hidden + players < ${sql.lit(FEWEST_PLAYERS)} then ${sql.lit(FEWEST_PLAYERS)} else is_hidden + players end as players
        from played join sizes using (board)
      )
      select player_id as "playerId", max(is_hidden) as hidden, max(latest) as latest,
        string_agg(board || ':' || ((${sql.lit(2 * MAX_DAY_POINTS)} * at_or_below + players) / (2 * players)), ',') as days
      from counted group by player_id`.execute(db);
    return rows;
  }

  /** For each shown player with an entry in the period, the team of the latest, or ''. */
  async teamsIn({ afterDay, lastDay, start, end }: Period, db: Db): Promise<Map<string, string>> {
    const { rows } = await sql<{ id: string; team: string | null }>`
      select id, case when last_seen < ${end} then coalesce(team, '') else (
        select coalesce(team, '') from (
          select team, date from breakroom_entries
          where player_id = player.id and day > ${afterDay} and day <= ${lastDay}
          union all select team, date from breakroom_entries
          where player_id = player.id and day = '' and date >= ${start} and date < ${end}
        ) as own order by date desc, 1 limit 1) end as team
      from breakroom_players as player
      where last_seen >= ${start} and entries > 0 and not coalesce(hidden, false) order by id`.execute(
      db,
    );
    return new Map(rows.flatMap(({ id, team }) => (team === null ? [] : [[id, team]])));
  }

  async siteRevision(): Promise<number | undefined> {
    const row = await this.database.read
      .selectFrom('breakroom_boards')
      .select('revision')
      .where('day', '=', '')
      .executeTakeFirst();
    return row?.revision;
  }

  /** `site` changes when anyone is hidden, renamed or removed, and `play` with any post that could matter. */
  async revisionsOf({ from, to }: CupTerms): Promise<{ site: string; play: string }> {
    const { rows } = await sql<Record<'site' | 'boards' | 'seen', string | null>>`select
      (select revision from breakroom_boards where day = '') as site,
      (select sum(revision) from breakroom_boards where day >= ${from} and day <= ${to}) as boards,
      (select max(last_seen) from breakroom_players) as seen`.execute(this.database.read);
    const { site, boards, seen } = rows[0] ?? {};
    return { site: String(site), play: [boards, seen].join() };
  }
}
