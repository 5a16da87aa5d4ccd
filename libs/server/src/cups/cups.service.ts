import {
  CUPS_A_PAGE,
  THIS_WEEK,
  addDays,
  isWeeklyCup,
  weeklyCupId,
  type Cup,
  type PlayerDetails,
} from '@breakroom/contract';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DailyService } from '../daily/daily.service';
import { HttpProblem } from '../http/problem';
import { CupCatalogue } from './cup-catalogue';
import { CupResultsRepository, type CupResult } from './cup-results.repository';
import { CupsRepository } from './cups.repository';

export const NO_SUCH_CUP = { 404: 'There is no such cup.' };

const RECENT_WEEKS = 4;
const RECENT_TOURNAMENTS = 100;

/** There is a cup for each week, and one for each tournament that an administrator has made. */
@Injectable()
export class CupsService {
  constructor(
    private readonly daily: DailyService,
    private readonly catalogue: CupCatalogue,
    private readonly results: CupResultsRepository,
    private readonly repository: CupsRepository,
  ) {}

  /** The weekly cups and then the tournaments, each the latest first. `before` gives earlier ones, by their last days. */
  async list(before?: string): Promise<Cup[]> {
    const cups = await this.findAll(
      before ? await this.results.idsBefore(before, CUPS_A_PAGE) : undefined,
    );
    const winners = await this.results.winnersOf(
      cups.filter(({ final }) => final).map(({ id }) => id),
    );
    return cups.map((cup) => ({ ...cup, winners: winners.get(cup.id) }));
  }

  async find(wanted: string): Promise<{ cup: Cup; result?: CupResult }> {
    const thisWeek = weeklyCupId(this.daily.today());
    const id = wanted === THIS_WEEK ? thisWeek : wanted;
    // PostgreSQL would refuse a NUL.
    if (/^[\w-]+$/.test(id)) {
      const result = (await this.results.find([id])).get(id);
      const tournament = isWeeklyCup({ id }) ? undefined : await this.repository.findTournament(id);
      const cup = tournament
        ? this.catalogue.describe(tournament, result)
        : this.catalogue.weekly(id, result);
      if (cup) return { cup, result };
    }
    const hint = this.catalogue.weekly(thisWeek)
      ? `This week's is ${thisWeek}, or ${THIS_WEEK}.`
      : "This site offers none of the weekly cup's modes.";
    throw new HttpProblem(HttpStatus.NOT_FOUND, `"id" is no cup's. ${hint}`);
  }

  async podiumsOf(playerId: string): Promise<PlayerDetails['podiums']> {
    const places = await this.results.placesOf(playerId, { podiumsOnly: true });
    const cups = await this.findAll(places.map(({ cup }) => cup));
    return cups.map(({ id, title, from, to }) => ({
      id,
      title,
      from,
      to,
      rank: places.find(({ cup }) => cup === id)?.rank ?? 0,
    }));
  }

  /** With no ids, the current, coming and recent ones. */
  private async findAll(wanted?: readonly string[]): Promise<Cup[]> {
    if (wanted?.length === 0) return [];
    const tournaments = (await this.repository.tournaments()).sort((a, b) =>
      b.to.localeCompare(a.to),
    );
    const today = this.daily.today();
    const ids = wanted ?? [
      ...Array.from({ length: RECENT_WEEKS }, (_, weeksAgo) =>
        weeklyCupId(addDays(today, -7 * weeksAgo)),
      ),
      ...tournaments.slice(0, RECENT_TOURNAMENTS).map(({ id }) => id),
    ];
    const results = await this.results.find(ids);
    return ids.flatMap((id) => {
      const tournament = tournaments.find((cup) => cup.id === id);
      return tournament
        ? this.catalogue.describe(tournament, results.get(id))
        : (this.catalogue.weekly(id, results.get(id)) ?? []);
    });
  }
}
