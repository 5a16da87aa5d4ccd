import type { Profile } from '@breakroom/contract';
import {
  Database,
  HAS_PLACE,
  erase,
  findByKey,
  movePlayer,
  nameKey,
  readPlayers,
  recountPlayers,
  registerPlayer,
  shownNameOf,
  type Db,
  type Erasure,
  type PlayerRow,
  type ScoreRecord,
} from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';

/** A row that holds only an administrator's settings is nobody's profile. */
const HAS_PROFILE = sql<boolean>`(entries > 0 or changed_at is not null or ${HAS_PLACE})`;

export function profileOf(row: PlayerRow): Profile {
  return { id: row.public_id, name: shownNameOf(row), team: row.own_team ?? row.team ?? undefined };
}

@Injectable()
export class ProfileRepository {
  constructor(private readonly database: Database) {}

  find(
    column: 'id' | 'public_id',
    id: string,
    db = this.database.read,
  ): Promise<PlayerRow | undefined> {
    return db
      .selectFrom('breakroom_players')
      .selectAll()
      .where(column, '=', id)
      .where(HAS_PROFILE)
      .executeTakeFirst();
  }

  findByKey(db: Db, keyDigest: string): Promise<PlayerRow | undefined> {
    return findByKey(db, keyDigest);
  }

  /** Whether a key holds the name, and whether any entries are under it. An administrator's renaming holds one too. */
  async useOfName(db: Db, name: string, exceptId = ''): Promise<'held' | 'used' | 'free'> {
    const id = nameKey(name);
    if (id === exceptId) return 'free';
    const renamed = await db
      .selectFrom('breakroom_entries')
      .select('id')
      .where('name_key', '=', id)
      .where('player_id', 'not in', [id, exceptId])
      .where('player', 'is', null)
      .limit(1)
      .execute();
    const { key_digest, entries } = (await readPlayers(db, [id]))(id);
    if (key_digest !== null || renamed.length > 0) return 'held';
    return entries > 0 ? 'used' : 'free';
  }

  register(db: Db, id: string, fields: Partial<PlayerRow>): Promise<PlayerRow> {
    return registerPlayer(db, id, fields);
  }

  move(db: Db, fromId: string, to: Pick<ScoreRecord, 'name' | 'player'>): Promise<string> {
    return movePlayer(db, fromId, to);
  }

  /** Their all-time entries and those from a day on take the team. Earlier cups stay as they were. */
  async moveToTeam(db: Db, id: string, team: string | null, fromDay: string): Promise<void> {
    await db
      .updateTable('breakroom_entries')
      .set({ team })
      .where('player_id', '=', id)
      .where((eb) => eb('day', '=', '').or('day', '>=', fromDay))
      .execute();
    await recountPlayers(db, [id]);
  }

  /** Those without a user header whose name may be an e-mail address. */
  namedByAddress(): Promise<PlayerRow[]> {
    return this.database.slowRead
      .selectFrom('breakroom_players')
      .selectAll()
      .where('player', 'is', null)
      .where('name', 'like', '%@%')
      .execute();
  }

  async erasureOf(playerId: string, claimedAt?: string): Promise<Erasure> {
    const former = await this.database.read
      .selectFrom('breakroom_former_ids')
      .select('id')
      .where('player_id', '=', playerId)
      .limit(1)
      .execute();
    return { playerId, claimedAt, hasMoved: former.length > 0 };
  }

  erase(db: Db, erasure: Erasure): Promise<number> {
    return erase(db, erasure);
  }
}
