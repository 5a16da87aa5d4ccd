import {
  THIS_WEEK,
  addDays,
  dayField,
  daysOfCup,
  weeklyCupId,
  type Cup,
} from '@breakroom/scores/contract';
import { HttpStatus, Injectable } from '@nestjs/common';
import { Challenges } from '../daily/challenges';
import { GameCatalogue } from '../game-catalogue';
import { HttpProblem } from '../http/problem';

const RECENT_WEEKS = 4;
const daySchema = dayField();

/** Which cups there are. */
@Injectable()
export class Cups {
  constructor(
    private readonly games: GameCatalogue,
    private readonly challenges: Challenges,
  ) {}

  list(): Cup[] {
    const today = this.challenges.today();
    return Array.from({ length: RECENT_WEEKS }, (_, weeksAgo) =>
      this.find(weeklyCupId(addDays(today, -7 * weeksAgo))),
    );
  }

  find(wanted: string): Cup {
    const today = this.challenges.today();
    const id = wanted === THIS_WEEK ? weeklyCupId(today) : wanted;
    const from = daySchema.safeParse(id.slice(`${THIS_WEEK}-`.length)).data;
    if (!from || from > today || id !== weeklyCupId(from)) {
      throw new HttpProblem(
        HttpStatus.NOT_FOUND,
        `"id" is no cup's. This week's is ${weeklyCupId(today)}, or ${THIS_WEEK}.`,
      );
    }
    const games = this.games.modes
      .filter((mode) => mode.isInWeeklyCup)
      .map(({ rules }) => rules.id);
    const to = addDays(from, 4);
    return this.withState({
      id,
      title: 'Weekly cup',
      games,
      from,
      to,
      bestDays: 3,
      weekends: false,
    });
  }

  private withState(cup: Omit<Cup, 'final'>): Cup {
    return { ...cup, final: this.challenges.isClosed({ day: daysOfCup(cup).at(-1) ?? cup.to }) };
  }
}
