import type { Entry, PlayerDetails } from '@breakroom/contract';
import { Database, IS_SCORELESS_TRY, entryKey, type Which } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { ENTRY_COLUMNS, ORDER, OWN_RANK, entryOf } from '../scores/entry-sql';

/** One player's results, hidden or not. Each question reads only their rows and their boards. */
@Injectable()
export class PlayerDetailsRepository {
  constructor(private readonly database: Database) {}

  /** In each mode, daily runs included. */
  bests(playerId: string): Promise<Entry[]> {
    const ids = sql<string>`(select id from (
      select id, row_number() over (partition by game order by ${ORDER}) as place
      from breakroom_entries where player_id = ${playerId} and not ${IS_SCORELESS_TRY}) as own where place = 1)`;
    return this.entries(sql`id in ${ids}`);
  }

  /** The entry that a run of theirs would raise. */
  async entryOfRun(
    playerId: string,
    { game, seed }: { game: string; seed: string },
  ): Promise<Entry | undefined> {
    const key = entryKey({ game, seed, id: '', name: '', score: 0, date: '' });
    return (await this.entries(sql`player_id = ${playerId} and entry_key = ${key}`))[0];
  }

  /** The latest first. */
  dailyRanks(playerId: string, fromDay: string): Promise<PlayerDetails['days']> {
    const players = sql<number>`(select count(*) from breakroom_entries where game = entry.game and day = entry.day and hidden = false)
      + case when entry.hidden then 1 else 0 end`;
    return this.database.read
      .selectFrom('breakroom_entries as entry')
      .select(['game', 'day', OWN_RANK.as('rank'), players.as('players')])
      .where('player_id', '=', playerId)
      .where('day', '>=', fromDay)
      .where((eb) => eb.not(IS_SCORELESS_TRY))
      .orderBy('day', 'desc')
      .orderBy('game')
      .execute();
  }

  async headToHead(
    ownId: string,
    otherId: string,
    games: readonly string[],
  ): Promise<PlayerDetails['headToHead']> {
    const { rows } = await sql<NonNullable<PlayerDetails['headToHead']>>`
      select count(case when own.score > other.score then 1 end) as wins,
        count(case when own.score < other.score then 1 end) as losses,
        count(case when own.score = other.score then 1 end) as draws
      from breakroom_entries as own join breakroom_entries as other
        on other.player_id = ${otherId} and other.day = own.day and other.game = own.game
      where own.player_id = ${ownId} and own.day > '' and own.score > 0 and other.score > 0 and own.game || '' in (${sql.join(games)})`.execute(
      this.database.read,
    );
    return rows[0];
  }

  private async entries(which: Which): Promise<Entry[]> {
    const rows = await this.database.read
      .selectFrom('breakroom_entries as entry')
      .select([...ENTRY_COLUMNS, OWN_RANK.as('rank')])
      .where(which)
      .orderBy(ORDER)
      .execute();
    return rows.map((row) => entryOf(row, row.rank));
  }
}
