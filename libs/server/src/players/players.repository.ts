import { normaliseName, type Player, type PlayerSettings } from '@breakroom/contract';
import {
  Database,
  HAS_PLACE,
  currentIdOf,
  moderatePlayer,
  shownNameOf,
  type Db,
  type PlayerRow,
} from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { PageQuery } from '../http/cursor';

/** Whoever has lost every entry may still be hidden or renamed, and must be found to undo that. */
const IS_LISTED = sql<boolean>`(entries > 0 or changed_at is not null or hidden or given_name is not null or ${HAS_PLACE})`;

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

  moderate(db: Db, settings: PlayerSettings): Promise<void> {
    return moderatePlayer(db, settings);
  }
}

function playerOf(row: PlayerRow): Player {
  return {
    id: row.id,
    player: row.player,
    name: shownNameOf(row),
    ownName: row.given_name === null ? undefined : shownNameOf({ ...row, given_name: null }),
    team: row.team ?? undefined,
    entries: row.entries,
    lastSeen: row.last_seen,
    hidden: !!row.hidden,
  };
}
