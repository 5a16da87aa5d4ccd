import { Database } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { Owner } from '../http/caller';
import { ownedBy } from '../scores/entry-sql';

@Injectable()
export class StreakRepository {
  constructor(private readonly database: Database) {}

  /** The days from `from` to `to` on which an owner, hidden or not, is on a board of these games. */
  async daysPlayed(
    owner: Owner,
    games: readonly string[],
    from: string,
    to: string,
  ): Promise<string[]> {
    // The list is no condition for an index, which would otherwise be read for everyone.
    const days = ownedBy(
      owner,
      'day',
      sql`day >= ${from} and day <= ${to} and game || '' in (${sql.join(games)})`,
    );
    const { rows } = await sql<{ day: string }>`select day from ${days} as days`.execute(
      this.database.read,
    );
    return rows.map(({ day }) => day);
  }
}
