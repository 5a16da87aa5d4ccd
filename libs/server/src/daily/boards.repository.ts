import type { ExportedBoard } from '@breakroom/contract';
import type { DailyBoard } from '@breakroom/engine';
import { Database, noteDailySeeds, type Db } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';

const HAS_ENTRIES = sql<boolean>`exists (select 1 from breakroom_entries
  where game = breakroom_boards.game and day = breakroom_boards.day)`;

export interface StoredBoard {
  readonly seed?: string;
  readonly isClosed: boolean;
  readonly hasEntries: boolean;
}

/** Each daily board's seed, and whether it has closed. */
@Injectable()
export class BoardsRepository {
  constructor(private readonly database: Database) {}

  async find({ game, day }: DailyBoard, db = this.database.read): Promise<StoredBoard> {
    const row = await db
      .selectFrom('breakroom_boards')
      .select(['seed', 'is_closed', HAS_ENTRIES.as('has_entries')])
      .where('game', '=', game)
      .where('day', '=', day)
      .executeTakeFirst();
    return {
      seed: row?.seed ?? undefined,
      isClosed: !!row?.is_closed,
      hasEntries: !!row?.has_entries,
    };
  }

  /** Returns the board's seed, which another request may have stored first. */
  addSeed(board: DailyBoard, makeSeed: (upgradedAt: string | null) => string): Promise<string> {
    return this.database.write(
      async (db) => {
        const { seed } = await this.find(board, db);
        if (seed) return seed;
        const site = await db
          .selectFrom('breakroom_folder')
          .select('upgraded_at')
          .executeTakeFirstOrThrow();
        const made = makeSeed(site.upgraded_at);
        await this.setSeed(db, board, made);
        return made;
      },
      { kind: 'change' },
    );
  }

  async setSeed(db: Db, { game, day }: DailyBoard, seed: string): Promise<void> {
    await db
      .insertInto('breakroom_boards')
      .values({ game, day, seed })
      .onConflict((conflict) => conflict.columns(['day', 'game']).doUpdateSet({ seed }))
      .execute();
    await noteDailySeeds(db, [seed]);
  }

  /** Which of these seeds a daily board has had. */
  async dailySeedsAmong(db: Db, seeds: readonly string[]): Promise<Set<string>> {
    if (seeds.length === 0) return new Set();
    const rows = await db
      .selectFrom('breakroom_daily_seeds')
      .selectAll()
      .where('seed', 'in', seeds)
      .execute();
    return new Set(rows.map(({ seed }) => seed));
  }

  /** Closes the boards up to a day for good, if they have entries. */
  async closeUpTo(db: Db, lastDay: string, game?: string): Promise<void> {
    await db
      .updateTable('breakroom_boards')
      .set({ is_closed: true })
      .where('day', '>', '')
      .where('day', '<=', lastDay)
      .$if(game !== undefined, (update) => update.where('game', '=', game ?? ''))
      .where('is_closed', '=', false)
      .where(HAS_ENTRIES)
      .execute();
  }

  /** The boards from a day on. With '' it is all of them. */
  async since(day: string, db = this.database.slowRead): Promise<ExportedBoard[]> {
    const rows = await db
      .selectFrom('breakroom_boards')
      .selectAll()
      .where('day', '>=', day)
      .where('game', '<>', '')
      .orderBy('day')
      .orderBy('game')
      .execute();
    return rows.map(({ game, day, seed, is_closed }) => ({
      game,
      day,
      seed: seed ?? undefined,
      closed: !!is_closed,
    }));
  }
}
