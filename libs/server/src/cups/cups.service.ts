import {
  THIS_WEEK,
  addDays,
  dayField,
  daysOfCup,
  normaliseName,
  weeklyCupId,
  type Cup,
  type CupPlayer,
  type CupStandings,
  type NewTournament,
} from '@breakroom/contract';
import { newId } from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import { AuditService } from '../audit/audit.service';
import { DailyService } from '../daily/daily.service';
import { GameCatalogue } from '../games/game-catalogue';
import type { Caller } from '../http/caller';
import { csvHeader, csvRows } from '../http/csv';
import { pageOf, type PageQuery } from '../http/cursor';
import { HttpProblem } from '../http/problem';
import { CupScorer } from './cup-scorer';
import { CupsRepository } from './cups.repository';
import { compareInCup, type CupRow } from './points';

export const NO_SUCH_CUP = { 404: 'There is no such cup.' };

const RECENT_WEEKS = 4;
const RECENT_TOURNAMENTS = 100;
const CSV_COLUMNS = ['rank', 'name', 'team', 'points', 'team_points', 'player'];
const daySchema = dayField();

/** There is a cup for each week, and one for each tournament that an administrator has made. */
@Injectable()
export class CupsService {
  constructor(
    private readonly games: GameCatalogue,
    private readonly daily: DailyService,
    private readonly audit: AuditService,
    private readonly scorer: CupScorer,
    private readonly repository: CupsRepository,
  ) {}

  /** The weekly cups and then the tournaments, each the latest first. */
  async list(): Promise<Cup[]> {
    const today = this.daily.today();
    const weeks = Array.from({ length: RECENT_WEEKS }, (_, weeksAgo) =>
      this.weekly(weeklyCupId(addDays(today, -7 * weeksAgo))),
    );
    const made = (await this.repository.tournaments()).toSorted((a, b) => b.to.localeCompare(a.to));
    return [...weeks, ...made.slice(0, RECENT_TOURNAMENTS)].flatMap((cup) =>
      cup ? this.asOffered(cup) : [],
    );
  }

  async find(id: string): Promise<Cup> {
    const thisWeek = weeklyCupId(this.daily.today());
    const cup =
      this.weekly(id === THIS_WEEK ? thisWeek : id) ?? (await this.repository.findTournament(id));
    if (cup) return this.asOffered(cup);
    throw new HttpProblem(
      HttpStatus.NOT_FOUND,
      `"id" is no cup's. This week's is ${thisWeek}, or ${THIS_WEEK}.`,
    );
  }

  async standings(id: string, { limit, after, owner, team }: PageQuery): Promise<CupStandings> {
    const cup = await this.find(id);
    const { rows, teams } = await this.scorer.tableOf(cup);
    const members =
      team === undefined
        ? rows
        : rows.filter(
            (row) => row.team !== null && normaliseName(row.team) === normaliseName(team),
          );
    const owned = owner
      ? members.filter(
          (row) => row.playerId === owner.id || (owner.isName && row.nameKey === owner.id),
        )
      : members;
    const rest = after ? owned.filter((row) => compareInCup(row, after) > 0) : owned;
    const [page, next] = pageOf(rest, limit, (row) => row);
    const publicIds = await this.repository.publicIdsOf(page.map(({ playerId }) => playerId));
    const players = page.map((row) => ({
      ...cupPlayerOf(row, owner !== undefined),
      playerId: publicIds.get(row.playerId),
    }));
    return { ...cup, playerCount: rows.length, players, teams, next };
  }

  async standingsAsCsv(cup: Cup): Promise<string> {
    const { rows, teams } = await this.scorer.tableOf(cup);
    const teamPoints = new Map(teams.map(({ team, points }) => [team, points]));
    const cells = rows.map(({ rank, name, team, score, player }) => [
      rank,
      name,
      team,
      score,
      team && teamPoints.get(team),
      player,
    ]);
    return csvHeader(CSV_COLUMNS) + csvRows(CSV_COLUMNS, cells);
  }

  async createTournament(fields: NewTournament, caller: Caller): Promise<Cup> {
    const games = [...new Set(fields.games)];
    if (!games.every((game) => this.games.offered.has(game))) {
      const detail = `"games" must be among: ${this.games.offered.ids.join(', ')}.`;
      throw new HttpProblem(HttpStatus.BAD_REQUEST, detail, { fields: ['games'] });
    }
    const tournament = { id: newId(), ...fields, games };
    await this.audit.change(caller, async (db, note) => {
      await this.repository.addTournament(db, tournament);
      note({ what: 'create-cup', target: tournament.id, title: fields.title, count: 1 });
    });
    return this.asOffered(tournament);
  }

  async deleteTournament(wanted: string, caller: Caller): Promise<void> {
    const { id, title } = await this.find(wanted);
    await this.audit.change(caller, async (db, note) => {
      if (!(await this.repository.removeTournament(db, id))) {
        const detail = '"id" is no tournament: the weekly cup is always there.';
        throw new HttpProblem(HttpStatus.NOT_FOUND, detail);
      }
      note({ what: 'delete-cup', target: id, title, count: 1 });
    });
  }

  private weekly(id: string): Omit<Cup, 'final'> | undefined {
    const from = daySchema.safeParse(id.slice(`${THIS_WEEK}-`.length)).data;
    if (!from || from > this.daily.today() || id !== weeklyCupId(from)) return undefined;
    const games = this.games.modes
      .filter((mode) => mode.isInWeeklyCup)
      .map(({ rules }) => rules.id);
    return {
      id,
      title: 'Weekly cup',
      games,
      from,
      to: addDays(from, 4),
      bestDays: 3,
      weekends: false,
    };
  }

  private asOffered(cup: Omit<Cup, 'final'>): Cup {
    return {
      ...cup,
      games: cup.games.filter((game) => this.games.offered.has(game)),
      final: this.daily.isClosed({ day: daysOfCup(cup).at(-1) ?? cup.to }),
    };
  }
}

function cupPlayerOf({ rank, name, team, score, days }: CupRow, withDays: boolean): CupPlayer {
  const shown = withDays ? days.map(({ game, day, points }) => ({ game, day, points })) : undefined;
  return { rank, name, team: team ?? undefined, points: score, days: shown };
}
