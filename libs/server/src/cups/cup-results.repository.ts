import type { CupPlayer } from '@breakroom/contract';
import { Database, SHOWN_NAME, inChunks, reviseBoards, type Db } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import {
  termsOf,
  withRanks,
  type CupTerms,
  type Outcome,
  type Place,
  type TeamSizes,
} from './cup-table';

const PODIUM = 3;
const MAX_WINNERS = 20;
/** The rank of `place`, once hidden players have made way. */
const SHOWN_RANK = sql<number>`(place.rank - (select count(*) from breakroom_places
  where hidden and cup_id = place.cup_id and points > place.points))`;

/** A final cup, but for its places. */
export interface CupResult extends CupTerms {
  readonly id: string;
  readonly teamSizes: TeamSizes;
}

/** Final cups. Nothing here is worked out from the boards again. */
@Injectable()
export class CupResultsRepository {
  constructor(private readonly database: Database) {}

  /** Those of these ids, or with none all. */
  async find(ids?: readonly string[], db = this.database.read): Promise<Map<string, CupResult>> {
    const all = db.selectFrom('breakroom_results').selectAll().orderBy('cup_id');
    const rows = await (ids ? all.where('cup_id', 'in', ['', ...ids]) : all).execute();
    return new Map(
      rows.map(({ cup_id: id, result }) => [
        id,
        { id, ...(JSON.parse(result) as Omit<CupResult, 'id'>) },
      ]),
    );
  }

  /** The latest `count` that ended before a day, and any more that ended with the last of those. */
  async idsBefore(day: string, count: number): Promise<string[]> {
    const earlier = this.database.read.selectFrom('breakroom_results').where('last_day', '<', day);
    const lastDay = earlier
      .select('last_day')
      .orderBy('last_day', 'desc')
      .limit(1)
      .offset(count - 1);
    const rows = await earlier
      .select('cup_id')
      .where(sql<boolean>`last_day >= coalesce((${lastDay}), '')`)
      .orderBy('last_day', 'desc')
      .orderBy('cup_id')
      .execute();
    return rows.map((row) => row.cup_id);
  }

  async placesIn(cupId: string, db = this.database.read): Promise<Place[]> {
    const rows = await db
      .selectFrom('breakroom_places')
      .select(['player_id as playerId', 'points', 'team', 'hidden', 'latest', 'days'])
      .where('cup_id', '=', cupId)
      .orderBy('rank')
      .orderBy('number')
      .execute();
    return rows.map((row) => Object.assign(row, { hidden: !!row.hidden }));
  }

  async winnersOf(cupIds: readonly string[]): Promise<Map<string, CupPlayer[]>> {
    const winners = new Map(cupIds.map((id): [string, CupPlayer[]] => [id, []]));
    if (cupIds.length === 0) return winners;
    const rows = await this.database.read
      .selectFrom('breakroom_results as result')
      .innerJoin('breakroom_places as place', 'place.cup_id', 'result.cup_id')
      .innerJoin('breakroom_players as owner', 'owner.id', 'place.player_id')
      .select(['result.cup_id', 'points', 'place.team', 'public_id', SHOWN_NAME])
      .where('result.cup_id', 'in', cupIds)
      .where(
        'place.rank',
        '=',
        sql<number>`(select min(rank) from breakroom_places where cup_id = result.cup_id and not hidden)`,
      )
      .where('place.hidden', '=', false)
      .orderBy('number')
      .execute();
    for (const { cup_id, name, public_id: playerId, team, points } of rows) {
      const list = winners.get(cup_id) ?? [];
      if (list.length < MAX_WINNERS)
        list.push({ rank: 1, name, playerId, team: team ?? undefined, points });
    }
    return winners;
  }

  /** The latest first. A hidden player's ranks are what they would be. */
  placesOf(
    playerId: string,
    { podiumsOnly = false } = {},
  ): Promise<{ cup: string; rank: number; points: number }[]> {
    return this.database.read
      .selectFrom('breakroom_places as place')
      .innerJoin('breakroom_results as result', 'result.cup_id', 'place.cup_id')
      .select(['place.cup_id as cup', SHOWN_RANK.as('rank'), 'points'])
      .where('player_id', '=', playerId)
      .$if(podiumsOnly, (query) => query.where(SHOWN_RANK, '<=', PODIUM))
      .orderBy('last_day', 'desc')
      .orderBy('place.cup_id')
      .execute();
  }

  /** In place of any that the cup has. */
  async store(
    db: Db,
    cup: CupTerms & { id: string },
    { places, teamSizes }: Outcome,
  ): Promise<void> {
    await this.remove(db, cup.id);
    await db
      .insertInto('breakroom_results')
      .values({
        cup_id: cup.id,
        last_day: cup.to,
        result: JSON.stringify({ ...termsOf(cup), teamSizes }),
      })
      .execute();
    const rows = withRanks(places).map(
      ({ playerId, rank, points, team, hidden, latest, days }, number) => ({
        rank,
        points,
        team,
        hidden,
        latest,
        days,
        cup_id: cup.id,
        player_id: playerId,
        number,
      }),
    );
    for await (const chunk of inChunks(rows))
      await db.insertInto('breakroom_places').values(chunk).execute();
  }

  async remove(db: Db, cupId: string): Promise<void> {
    for (const table of ['breakroom_results', 'breakroom_places'] as const)
      await db.deleteFrom(table).where('cup_id', '=', cupId).execute();
    await reviseBoards(db);
  }

  /** True once, after an upgrade from release 1 or 2. */
  async takeOldCupsFlag(db: Db): Promise<boolean> {
    const rows = await db
      .updateTable('breakroom_folder')
      .set({ has_old_cups: false })
      .where('has_old_cups', '=', true)
      .returning('has_old_cups')
      .execute();
    return rows.length > 0;
  }
}
