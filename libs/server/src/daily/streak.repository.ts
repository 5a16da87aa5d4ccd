import { Database } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { Owner } from '../http/caller';
import { ownedBy } from '../scores/entry-sql';

@Injectable()
export class StreakRepository {
  constructor(private readonly database: Database) {}

  /** The days up to `to` on which an owner, hidden or not, has a try in one of these games. */
  async daysPlayed(owner: Owner, games: readonly string[], to: string): Promise<string[]> {
    // The list is no condition for an index, which would otherwise be read for everyone.
    const days = ownedBy(
      owner,
      'day',
      sql`day > '' and day <= ${to} and game || '' in (${sql.join(games)})`,
    );
    // As one text, because years of rows would take longer to hand over than to find.
    const { rows } = await sql<{ days: string | null }>`select string_agg(day, ',') as days
      from (select distinct day from ${days} as played) as days`.execute(this.database.read);
    return rows[0]?.days?.split(',') ?? [];
  }
}
