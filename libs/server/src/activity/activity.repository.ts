import { Database, inChunks } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';

/** Keeps each statement, and the counting of its rows, to some milliseconds. */
const ENTRIES_A_STATEMENT = 20_000;
const MOMENTS = sql<string>`string_agg(case when day = '' then date else day end, ',')`;

export interface PlayerRuns {
  readonly team: string | null;
  /** A moment is a daily entry's day, or any other entry's time. */
  readonly games: readonly { readonly game: string; readonly moments: readonly string[] }[];
}

@Injectable()
export class ActivityRepository {
  constructor(private readonly database: Database) {}

  /** All the runs of each player who is not hidden and has been seen since a time. */
  async *playersSince(time: string): AsyncGenerator<PlayerRuns> {
    const db = this.database.slowRead;
    const players = await db
      .selectFrom('breakroom_players')
      .select(['id', 'team', 'entries'])
      .where('last_seen', '>=', time)
      .where(sql<boolean>`hidden is not true`)
      .execute();
    for await (const chunk of inChunks(players, ({ entries }) => entries, ENTRIES_A_STATEMENT)) {
      const ids = chunk.map(({ id }) => id);
      const rows = await db
        .selectFrom('breakroom_entries')
        .select(['player_id', 'game', MOMENTS.as('moments')])
        .where('player_id', 'in', ids)
        .groupBy(['player_id', 'game'])
        .execute();
      for (const { id, team } of chunk) {
        const own = rows.filter((row) => row.player_id === id);
        yield {
          team,
          games: own.map(({ game, moments }) => ({ game, moments: moments.split(',') })),
        };
      }
    }
  }
}
