import {
  daysOfCup,
  normaliseTeam,
  type Cup,
  type CupLeaders,
  type CupPlayer,
  type CupStandings,
} from '@breakroom/contract';
import { Database } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { TriesRepository } from '../daily/tries.repository';
import { csvHeader, csvRows } from '../http/csv';
import { pageOf, type PageQuery } from '../http/cursor';
import { CupScorer } from './cup-scorer';
import {
  boardsOf,
  comparePlaces,
  readDays,
  tableOf,
  type CupTable,
  type Place,
  type Ranked,
} from './cup-table';
import { CupsRepository, type CupOwner } from './cups.repository';
import { CupsService } from './cups.service';
import { FinalCups } from './final-cups';
import { RunningCups } from './running-cups';

const CSV_COLUMNS = ['rank', 'name', 'team', 'points', 'team_points', 'player'];

interface NamedPlace {
  readonly id: string;
  readonly place: Ranked<Place>;
  readonly owner: CupOwner;
}

@Injectable()
export class StandingsService {
  constructor(
    private readonly database: Database,
    private readonly cups: CupsService,
    private readonly running: RunningCups,
    private readonly scorer: CupScorer,
    private readonly tries: TriesRepository,
    private readonly finals: FinalCups,
    private readonly repository: CupsRepository,
  ) {}

  async read(id: string, { limit, after, owner, team }: PageQuery): Promise<CupStandings> {
    const ownIds = owner && (await this.repository.idsOf(owner));
    const { cup, places, teams, earlierRanks } = await this.find(id);
    const spellings =
      team &&
      teams.map((row) => row.team).filter((name) => normaliseTeam(name) === normaliseTeam(team));
    const start = after && { points: after.score, latest: `${after.date} ${after.id}` };
    const wanted = places.filter(
      (place) =>
        place.playerId !== null &&
        (!ownIds || ownIds.includes(place.playerId)) &&
        (!spellings || spellings.includes(place.team ?? '')) &&
        (!start || comparePlaces(place, start) > 0),
    );
    const [page, next] = pageOf(wanted, limit, ({ points, latest }) => {
      const [date = '', entryId = ''] = latest.split(' ');
      return { score: points, date, id: entryId };
    });
    const boards = owner && boardsOf(cup);
    const players = (await this.withNames(page)).map((row) => ({
      ...cupPlayerOf(row),
      previousRank: earlierRanks.get(row.place.earlierPoints),
      days: boards && readDays(row.place.days, boards),
    }));
    return { ...cup, playerCount: places.length, players, teams, next };
  }

  async leaders(id: string, limit: number): Promise<CupLeaders> {
    const { cup, places } = await this.find(id);
    const isInCup = sql<boolean>`day in (${sql.join(daysOfCup(cup))}) and game in (${sql.join(['', ...cup.games])})`;
    const players = [];
    for (const row of await this.withNames(
      places.filter(({ playerId }) => playerId).slice(0, limit),
    ))
      players.push({
        ...cupPlayerOf(row),
        id: row.id,
        tries: await this.tries.markedEntries(row.id, isInCup),
      });
    return { players };
  }

  async asCsv(id: string): Promise<{ cup: Cup; text: string }> {
    const { cup, places, teams } = await this.find(id);
    const teamPoints = new Map(teams.map(({ team, points }) => [team, points]));
    const cells = (await this.withNames(places)).map(({ place: { rank, team, points }, owner }) => [
      rank,
      owner.name,
      team,
      points,
      team && teamPoints.get(team),
      owner.player,
    ]);
    return { cup, text: csvHeader(CSV_COLUMNS) + csvRows(CSV_COLUMNS, cells) };
  }

  private async find(id: string): Promise<CupTable & { cup: Cup }> {
    const { cup, result } = await this.cups.find(id);
    if (!cup.final) return { cup, ...(await this.running.tableOf(cup)) };
    if (result) return { cup, ...(await this.finals.tableOf(result)) };
    // A final cup has no result if nobody played, or if the store could not be written at its end.
    return { cup, ...tableOf(await this.scorer.workOut(cup, this.database.read)) };
  }

  /** It leaves out whoever has been erased. */
  private async withNames(places: readonly Ranked<Place>[]): Promise<NamedPlace[]> {
    const owners = await this.repository.playersOf(
      places.flatMap(({ playerId }) => playerId ?? []),
    );
    return places.flatMap((place) => {
      const id = place.playerId ?? '';
      const owner = owners.get(id);
      return owner ? { id, place, owner } : [];
    });
  }
}

function cupPlayerOf({ place: { rank, team, points }, owner }: NamedPlace): CupPlayer {
  return { rank, name: owner.name, playerId: owner.publicId, team: team ?? undefined, points };
}
