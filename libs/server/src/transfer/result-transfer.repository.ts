import type { ExportedResult } from '@breakroom/contract';
import {
  Database,
  currentIdOf,
  inChunks,
  readPlayers,
  recountPlayers,
  upsert,
  type Db,
  type PlayerRow,
} from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { CupResultsRepository } from '../cups/cup-results.repository';
import { comparePlaces, type Place } from '../cups/cup-table';

type ExportedPlace = ExportedResult['places'][number];

/** Final cups, on their way out of a site or into one. */
@Injectable()
export class ResultTransferRepository {
  constructor(
    private readonly database: Database,
    private readonly results: CupResultsRepository,
  ) {}

  async *all(): AsyncGenerator<ExportedResult> {
    const db = this.database.slowRead;
    for (const { id, ...result } of (await this.results.find(undefined, db)).values()) {
      const places = await this.results.placesIn(id, db);
      const owners = await playersBy(
        db,
        'id',
        places.flatMap(({ playerId }) => playerId ?? []),
      );
      const exported = places.flatMap(({ playerId, points, team, hidden, latest, days }) => {
        const row = owners.get(playerId ?? '');
        // Whoever was hidden and then erased has left no gap.
        if (!row) return hidden ? [] : { points, team: team ?? undefined };
        const name = row.entries === 0 ? (row.given_name ?? row.name) : undefined;
        return {
          points,
          team: team ?? undefined,
          player: { id: row.public_id, adminId: row.id, name, latest, days },
        };
      });
      yield { cup: id, ...result, places: exported };
    }
  }

  /**
   * Stores an export's result if the cup has none here. `mayReplace` lets it replace one, as after a
   * backup that lacked the cup's last days, but never so that a player here loses their place.
   */
  async take(
    db: Db,
    { cup: id, places: exported, ...result }: ExportedResult,
    mayReplace: boolean,
  ): Promise<void> {
    const hasResult = (await this.results.find([id], db)).has(id);
    if (hasResult && !mayReplace) return;
    const own = hasResult ? await this.results.placesIn(id, db) : [];
    const owners = await this.ownersOf(db, exported);
    const places = exported.map(({ points, team = null, player }): Place => {
      const row = owners.get(player?.id ?? '');
      const { latest = '', days = '' } = (row && player) ?? {};
      return { playerId: row?.id ?? null, points, team, hidden: !!row?.hidden, latest, days };
    });
    const ids = new Set(places.map(({ playerId }) => playerId));
    if (own.some(({ playerId }) => playerId !== null && !ids.has(playerId))) return;
    await this.results.store(
      db,
      { id, ...result },
      { places: places.sort(comparePlaces), teamSizes: result.teamSizes },
    );
    await recountPlayers(
      db,
      [...owners.values()].flatMap((row) => (row.entries === 0 ? row.id : [])),
    );
  }

  /** Each place's player here, by their public id in the export. Whoever was erased here is left out. */
  private async ownersOf(
    db: Db,
    places: readonly ExportedPlace[],
  ): Promise<Map<string, PlayerRow>> {
    const players = places.flatMap(({ player }) => player ?? []);
    const known = await playersBy(
      db,
      'public_id',
      players.map(({ id }) => id),
    );
    const owners = new Map<string, PlayerRow>();
    for (const { id, adminId, name } of players) {
      const row = known.get(id) ?? (await rowByAdminId(db, id, adminId));
      if (!row) continue;
      // A blank row has its id for a name.
      if (row.name !== row.id) owners.set(id, row);
      else if (name !== undefined) {
        const named = { ...row, public_id: id, name };
        await upsert(db, 'breakroom_players', 'id', [named]);
        owners.set(id, named);
      }
    }
    return owners;
  }
}

/** Undefined if the public id has been erased here. */
async function rowByAdminId(
  db: Db,
  publicId: string,
  adminId: string,
): Promise<PlayerRow | undefined> {
  const removed = db.selectFrom('breakroom_removed').selectAll().where('entry_key', '=', publicId);
  if (await removed.executeTakeFirst()) return undefined;
  const id = await currentIdOf(db, adminId);
  return (await readPlayers(db, [id]))(id);
}

async function playersBy(
  db: Db,
  column: 'id' | 'public_id',
  ids: readonly string[],
): Promise<Map<string, PlayerRow>> {
  const players = new Map<string, PlayerRow>();
  for await (const chunk of inChunks(ids)) {
    const rows = await db
      .selectFrom('breakroom_players')
      .selectAll()
      .where(column, 'in', chunk)
      .execute();
    for (const row of rows) players.set(row[column], row);
  }
  return players;
}
