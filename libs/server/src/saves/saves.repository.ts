import type { ExportedSave, Save } from '@breakroom/contract';
import { Database, type Db } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';

const ROWS_AT_A_TIME = 10;

@Injectable()
export class SavesRepository {
  constructor(private readonly database: Database) {}

  list(
    playerId: string,
    db = this.database.read,
  ): Promise<{ name: string; revision: number; bytes: number }[]> {
    return db
      .selectFrom('breakroom_saves')
      .select(['name', 'revision', 'bytes'])
      .where('player_id', '=', playerId)
      .orderBy('name')
      .execute();
  }

  find(playerId: string, name: string, db = this.database.read): Promise<Save | undefined> {
    return db
      .selectFrom('breakroom_saves')
      .select(['revision', 'text'])
      .where('player_id', '=', playerId)
      .where('name', '=', name)
      .executeTakeFirst();
  }

  async put(db: Db, playerId: string, name: string, { revision, text }: Save): Promise<void> {
    const save = { revision, text, bytes: Buffer.byteLength(text) };
    await db
      .insertInto('breakroom_saves')
      .values({ player_id: playerId, name, ...save })
      .onConflict((conflict) => conflict.columns(['player_id', 'name']).doUpdateSet(save))
      .execute();
  }

  /** Everyone's, or one player's. A save may be megabytes, so few are read at a time. */
  async *all(playerId?: string): AsyncGenerator<ExportedSave> {
    for (let after = [playerId ?? '', ''], isLast = false; !isLast;) {
      const rows = await this.database.slowRead
        .selectFrom('breakroom_saves as save')
        .innerJoin('breakroom_players as owner', 'owner.id', 'save.player_id')
        .select(['player_id', 'public_id as profile', 'save.name', 'revision', 'text'])
        .where(sql<boolean>`(player_id, save.name) > (${sql.join(after)})`)
        .where(playerId ? sql<boolean>`player_id = ${playerId}` : sql<boolean>`true`)
        .orderBy('player_id')
        .orderBy('save.name')
        .limit(ROWS_AT_A_TIME)
        .execute();
      for (const { player_id, ...save } of rows) {
        after = [player_id, save.name];
        yield save;
      }
      isLast = rows.length < ROWS_AT_A_TIME;
    }
  }
}
