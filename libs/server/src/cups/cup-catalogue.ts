import {
  THIS_WEEK,
  addDays,
  dayField,
  isWeekend,
  weeklyCupId,
  type Cup,
  type Tournament,
} from '@breakroom/contract';
import { Injectable } from '@nestjs/common';
import { DailyService } from '../daily/daily.service';
import { GameCatalogue } from '../games/game-catalogue';
import type { CupResult } from './cup-results.repository';
import { termsOf } from './cup-table';

const daySchema = dayField();

/** Says what a cup is today: from its stored result if it has one, and otherwise from the site's settings. */
@Injectable()
export class CupCatalogue {
  constructor(
    private readonly games: GameCatalogue,
    private readonly daily: DailyService,
  ) {}

  /** Undefined unless the id is that of a week which has begun, on a site that offers one of its modes. */
  weekly(id: string, result?: CupResult): Cup | undefined {
    const from = daySchema.safeParse(id.slice(`${THIS_WEEK}-`.length)).data;
    if (!from || id !== weeklyCupId(from)) return undefined;
    const games = this.games.modes
      .filter((mode) => mode.isInWeeklyCup)
      .map(({ rules }) => rules.id);
    const week = {
      id,
      title: 'Weekly cup',
      games,
      from,
      to: addDays(from, 4),
      bestDays: 3,
      weekends: false,
    };
    const cup = this.describe(week, result);
    const isHeld = from <= this.daily.today() && cup.games.length > 0;
    return result || isHeld ? cup : undefined;
  }

  describe({ id, title, description, ...terms }: Tournament, result?: CupResult): Cup {
    const names = { id, title, ...(description && { description }) };
    if (result) return { ...names, ...termsOf(result), final: true };
    const games = terms.games.filter((game) => this.games.offered.has(game));
    let lastDay = terms.to;
    while (!terms.weekends && isWeekend(lastDay)) lastDay = addDays(lastDay, -1);
    const final = lastDay <= this.daily.lastClosedDay();
    return { ...names, ...termsOf({ ...terms, games }), final };
  }
}
