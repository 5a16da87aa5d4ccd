import { normaliseName, type Entry, type Player, type PlayerSettings } from '@breakroom/contract';
import { Database, currentIdOf, moderatePlayer, type Db, type PlayerRow } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { PageQuery } from '../http/cursor';
import { ENTRY_COLUMNS, OWN_PLACE, entryOf, rankAt } from '../scores/entry-sql';

/** Whoever has lost every entry may still be hidden or renamed, and must be found to undo that. */
const IS_LISTED = sql<boolean>`(entries > 0 or changed_at is not null or hidden or given_name is not null)`;

@Injectable()
export class PlayersRepository {
  constructor(private readonly database: Database) {}

  /** The last seen first. `text` is part of a name or of a user header, or a whole id. */
  async search(text: string, { limit, after }: PageQuery): Promise<Player[]> {
    const wanted = normaliseName(text);
    // No name has one, and PostgreSQL would refuse a NUL.
    if (/\p{Cc}/u.test(wanted)) return [];
    const pattern = `%${wanted.replace(/[%_!]/g, '!$&')}%`;
    const id = await this.currentId(text);
    let rows = this.database.slowRead
      .selectFrom('breakroom_players')
      .selectAll()
      .where(IS_LISTED)
      .where(sql<boolean>`(id = ${id} or search_text like ${pattern} escape '!')`);
    if (after)
      rows = rows.where(
        sql<boolean>`(last_seen < ${after.date} or (last_seen = ${after.date} and id > ${after.id}))`,
      );
    return (await rows.orderBy('last_seen', 'desc').orderBy('id').limit(limit).execute()).map(
      playerOf,
    );
  }

  /** Takes a present or a former id. */
  async currentId(id: string): Promise<string> {
    return /^\w+$/.test(id) ? currentIdOf(this.database.read, id) : '';
  }

  async find(id: string, db = this.database.read): Promise<Player | undefined> {
    const row = await db
      .selectFrom('breakroom_players')
      .selectAll()
      .where('id', '=', id)
      .where(IS_LISTED)
      .executeTakeFirst();
    return row && playerOf(row);
  }

  /** A hidden player's have the rank 0. */
  async latestEntries(id: string, limit: number): Promise<Entry[]> {
    const db = this.database.slowRead;
    const latest = db
      .selectFrom('breakroom_entries')
      .select('id')
      .where('player_id', '=', id)
      .orderBy('date', 'desc')
      .orderBy('id')
      .limit(limit);
    const rows = await db
      .selectFrom('breakroom_entries as entry')
      .select([
        ...ENTRY_COLUMNS,
        sql<number>`case when hidden then 0 else ${rankAt(OWN_PLACE)} end`.as('rank'),
      ])
      .where('id', 'in', latest)
      .orderBy('date', 'desc')
      .orderBy('id')
      .execute();
    return rows.map((row) => entryOf(row, row.rank));
  }

  moderate(db: Db, settings: PlayerSettings): Promise<void> {
    return moderatePlayer(db, settings);
  }
}

function playerOf({
  id,
  player,
  name: postedName,
  own_name,
  given_name,
  team,
  entries,
  last_seen,
  hidden,
}: PlayerRow): Player {
  const name = own_name ?? postedName;
  return {
    id,
    player,
    name: given_name ?? name,
    ownName: given_name === null ? undefined : name,
    team: team ?? undefined,
    entries,
    lastSeen: last_seen,
    hidden: !!hidden,
  };
}
