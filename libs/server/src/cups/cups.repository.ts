import type { Tournament } from '@breakroom/contract';
import {
  Database,
  SHOWN_NAME,
  cupKey,
  inChunks,
  nameKey,
  rememberRemoved,
  type Db,
} from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { Owner } from '../http/caller';

export interface CupChanges {
  readonly added: readonly Tournament[];
  /** Edited elsewhere since they were last edited here. */
  readonly changed: readonly Tournament[];
  readonly deleted: readonly Tournament[];
}

export interface CupOwner {
  readonly publicId: string;
  readonly name: string;
  /** The user header, which only an administrator may see. */
  readonly player: string | null;
}

@Injectable()
export class CupsRepository {
  constructor(private readonly database: Database) {}

  /** In the order that they were made. */
  async tournaments(db = this.database.read): Promise<Tournament[]> {
    const rows = await db.selectFrom('breakroom_cups').select('cup').orderBy('number').execute();
    return rows.map(({ cup }) => JSON.parse(cup) as Tournament);
  }

  async findTournament(id: string, db = this.database.read): Promise<Tournament | undefined> {
    // PostgreSQL would refuse a NUL.
    if (!/^\w+$/.test(id)) return undefined;
    const row = await db
      .selectFrom('breakroom_cups')
      .select('cup')
      .where('id', '=', id)
      .executeTakeFirst();
    return row && (JSON.parse(row.cup) as Tournament);
  }

  /** Adds it, or replaces the one with its id. */
  async saveTournament(db: Db, cup: Tournament): Promise<void> {
    const number = sql<number>`(select coalesce(max(number), 0) + 1 from breakroom_cups)`;
    await db
      .insertInto('breakroom_cups')
      .values({ id: cup.id, number, cup: JSON.stringify(cup) })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ cup: JSON.stringify(cup) }))
      .execute();
  }

  /** For good. */
  async removeTournament(db: Db, id: string): Promise<void> {
    await db.deleteFrom('breakroom_cups').where('id', '=', id).execute();
    await rememberRemoved(db, [cupKey(id)]);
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
      changed: offered.filter(({ id, changedAt = '' }) =>
        own.some((cup) => cup.id === id && (cup.changedAt ?? '') < changedAt),
      ),
      deleted: own.filter(({ id }) => toErase.has(cupKey(id))),
    };
  }

  /** Those of these ids who are stored, as they are named today. */
  async playersOf(ids: readonly string[]): Promise<Map<string, CupOwner>> {
    const players = new Map<string, CupOwner>();
    for await (const chunk of inChunks(ids)) {
      const rows = await this.database.read
        .selectFrom('breakroom_players')
        .select(['id', 'public_id as publicId', 'player', SHOWN_NAME])
        .where('id', 'in', chunk)
        .execute();
      for (const row of rows) players.set(row.id, row);
    }
    return players;
  }

  /** Whoever has posted under a name, or is shown under it and has no entries left. */
  async idsOf({ id, isName }: Owner): Promise<string[]> {
    if (!isName) return [id];
    const db = this.database.read;
    const [posters, withoutEntries] = await Promise.all([
      db
        .selectFrom('breakroom_entries')
        .select('player_id as id')
        .distinct()
        .where('name_key', '=', id)
        .execute(),
      db
        .selectFrom('breakroom_players')
        .select(['id', SHOWN_NAME])
        .where('entries', '=', 0)
        .execute(),
    ]);
    const namesakes = [...posters, ...withoutEntries.filter(({ name }) => nameKey(name) === id)];
    return [id, ...namesakes.map((row) => row.id)];
  }
}
