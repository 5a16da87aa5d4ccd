// What a change to a player does to their places in final cups. It never changes anyone's points.
// Replicas keep a final cup's table until `reviseBoards`, so every change to a place calls that.
import { sql } from 'kysely';
import type { Db } from '../tables';
import { reviseBoards } from './ranking';

/** A condition on `breakroom_players`. Such a player's row outlasts their entries. */
export const HAS_PLACE = sql<boolean>`exists (select 1 from breakroom_places where player_id = breakroom_players.id)`;

export async function hidePlaces(db: Db, playerId: string, hidden: boolean): Promise<void> {
  await db
    .updateTable('breakroom_places')
    .set({ hidden })
    .where('player_id', '=', playerId)
    .execute();
  await reviseBoards(db);
}

/** Leaves their ranks empty. Those of a hidden player stay closed up. `since` spares earlier places. */
export async function erasePlaces(db: Db, playerIds: readonly string[], since = ''): Promise<void> {
  if (playerIds.length === 0) return;
  await db
    .updateTable('breakroom_places')
    .set({ player_id: null, latest: '', days: '' })
    .where('player_id', 'in', playerIds)
    .where('latest', '>=', since)
    .execute();
  await reviseBoards(db);
}
