import type { Tournament } from '@breakroom/contract';
import { boardKey, type DailyBoard } from '@breakroom/engine';
import { Database, cupKey, inChunks, rememberRemoved, type Db } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { ORDER } from '../scores/entry-sql';
import type { DayEntry } from './points';

export interface CupChanges {
  readonly added: readonly Tournament[];
  readonly deleted: readonly Tournament[];
}

@Injectable()
export class CupsRepository {
  constructor(private readonly database: Database) {}

  /** In the order that they were made. */
  async tournaments(db = this.database.read): Promise<Tournament[]> {
    const rows = await db.selectFrom('breakroom_cups').select('cup').orderBy('number').execute();
    return rows.map(({ cup }) => JSON.parse(cup) as Tournament);
  }

  async findTournament(id: string): Promise<Tournament | undefined> {
    // PostgreSQL would refuse a NUL.
    if (!/^\w+$/.test(id)) return undefined;
    const row = await this.database.read
      .selectFrom('breakroom_cups')
      .select('cup')
      .where('id', '=', id)
      .executeTakeFirst();
    return row && (JSON.parse(row.cup) as Tournament);
  }

  /** Does nothing if its id is known. */
  async addTournament(db: Db, cup: Tournament): Promise<void> {
    const number = sql<number>`(select coalesce(max(number), 0) + 1 from breakroom_cups)`;
    await db
      .insertInto('breakroom_cups')
      .values({ id: cup.id, number, cup: JSON.stringify(cup) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** For good. Returns false if there was none. */
  async removeTournament(db: Db, id: string): Promise<boolean> {
    const rows = await db
      .deleteFrom('breakroom_cups')
      .where('id', '=', id)
      .returning('id')
      .execute();
    await rememberRemoved(
      db,
      rows.map((row) => cupKey(row.id)),
    );
    return rows.length > 0;
  }

  /** Which of an export's tournaments are new here, and which of the site's own its keys delete. */
  async changesFor(
    offered: readonly Tournament[],
    keysToErase: readonly string[],
    db = this.database.slowRead,
  ): Promise<CupChanges> {
    const own = await this.tournaments(db);
    const known = new Set(own.map(({ id }) => cupKey(id)));
    const toErase = new Set(keysToErase);
    for await (const keys of inChunks(offered.map(({ id }) => cupKey(id)))) {
      const rows = await db
        .selectFrom('breakroom_removed')
        .selectAll()
        .where('entry_key', 'in', keys)
        .execute();
      for (const row of rows) known.add(row.entry_key);
      for (const key of keys) toErase.delete(key);
    }
    return {
      added: offered.filter(({ id }) => !known.has(cupKey(id))),
      deleted: own.filter(({ id }) => toErase.has(cupKey(id))),
    };
  }

  /** A whole board without its hidden players, best first. */
  entriesOn({ game, day }: DailyBoard): Promise<DayEntry[]> {
    return this.database.read
      .selectFrom('breakroom_entries')
      .select([
        'id',
        'game',
        'day',
        'shown_name as name',
        'team',
        'score',
        'date',
        'player',
        'player_id as playerId',
        'name_key as nameKey',
      ])
      .where('game', '=', game)
      .where('day', '=', day)
      .where('hidden', '=', false)
      .orderBy(ORDER)
      .execute();
  }

  async publicIdsOf(ids: readonly string[]): Promise<Map<string, string>> {
    if (ids.length === 0) return new Map();
    const rows = await this.database.read
      .selectFrom('breakroom_players')
      .select(['id', 'public_id'])
      .where('id', 'in', ids)
      .execute();
    return new Map(rows.map((row) => [row.id, row.public_id]));
  }

  /** A text for each board, which changes whenever the board does. */
  async revisionsOf(boards: readonly DailyBoard[]): Promise<string[]> {
    const days = new Set(['', ...boards.map(({ day }) => day)]);
    const rows = await this.database.read
      .selectFrom('breakroom_revisions')
      .selectAll()
      .where('day', 'in', [...days])
      .execute();
    const revisions = new Map(rows.map((row) => [boardKey(row), row.revision]));
    const ofAll = revisions.get(boardKey({ game: '' }));
    return boards.map((board) => [ofAll, revisions.get(boardKey(board))].join('.'));
  }
}
