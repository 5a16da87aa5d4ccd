import {
  THIS_WEEK,
  addDays,
  dayField,
  daysOfCup,
  weeklyCupId,
  type Cup,
} from '@breakroom/contract';
import type { SiteExtras } from '@breakroom/storage';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { Challenges } from '../daily/challenges';
import { GameCatalogue } from '../game-catalogue';
import { HttpProblem } from '../http/problem';
import { SITE_STORE } from '../options';

export const NO_SUCH_CUP = { 404: 'There is no such cup.' };

const RECENT_WEEKS = 4;
const RECENT_TOURNAMENTS = 100;
const daySchema = dayField();

/** Which cups there are: one for each week, and the tournaments that administrators have made. */
@Injectable()
export class Cups {
  constructor(
    private readonly games: GameCatalogue,
    private readonly challenges: Challenges,
    @Inject(SITE_STORE) private readonly store: SiteExtras,
  ) {}

  /** The weekly cups and then the tournaments, each the latest first. */
  async list(): Promise<Cup[]> {
    const today = this.challenges.today();
    const weeks = Array.from({ length: RECENT_WEEKS }, (_, weeksAgo) =>
      this.weekly(weeklyCupId(addDays(today, -7 * weeksAgo))),
    );
    const made = (await this.store.office.setup()).cups.toSorted((a, b) =>
      b.to.localeCompare(a.to),
    );
    return [...weeks, ...made.slice(0, RECENT_TOURNAMENTS)].flatMap((cup) =>
      cup ? this.asOffered(cup) : [],
    );
  }

  async find(id: string): Promise<Cup> {
    const thisWeek = weeklyCupId(this.challenges.today());
    const cup =
      this.weekly(id === THIS_WEEK ? thisWeek : id) ??
      (await this.store.office.setup()).cups.find((made) => made.id === id);
    if (cup) return this.asOffered(cup);
    throw new HttpProblem(
      HttpStatus.NOT_FOUND,
      `"id" is no cup's. This week's is ${thisWeek}, or ${THIS_WEEK}.`,
    );
  }

  private weekly(id: string): Omit<Cup, 'final'> | undefined {
    const from = daySchema.safeParse(id.slice(`${THIS_WEEK}-`.length)).data;
    if (!from || from > this.challenges.today() || id !== weeklyCupId(from)) return undefined;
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
      final: this.challenges.isClosed({ day: daysOfCup(cup).at(-1) ?? cup.to }),
    };
  }
}
