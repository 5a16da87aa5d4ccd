import { daysBetween, daysSinceMonday, type Streak } from '@breakroom/contract';
import { Injectable } from '@nestjs/common';
import { GameCatalogue } from '../games/game-catalogue';
import type { Owner } from '../http/caller';
import { DailyService } from './daily.service';
import { StreakRepository } from './streak.repository';

const DAYS_TO_EARN_ONE_OFF = 3;
const MAX_DAYS_OFF = 5;

/** Today is never missed, because it can still be played. */
@Injectable()
export class StreakService {
  constructor(
    private readonly games: GameCatalogue,
    private readonly daily: DailyService,
    private readonly repository: StreakRepository,
  ) {}

  /** Any missed day ends it. */
  async inGame(game: string, owner: Owner): Promise<number> {
    const played = await this.daysAgoPlayed(owner, [game]);
    const first = played.has(0) ? 0 : 1;
    let days = 0;
    while (played.has(first + days)) days++;
    return days;
  }

  /** A missed weekday spends a day off, and with none left ends it. */
  async inAnyGame(owner: Owner): Promise<Streak> {
    const played = await this.daysAgoPlayed(owner, this.games.ids);
    const todayInWeek = daysSinceMonday(this.daily.today());
    let [days, daysOff] = [0, 0];
    for (let ago = Math.max(...played); ago >= 0; ago--) {
      const isWeekday = (todayInWeek + 7 - (ago % 7)) % 7 < 5;
      if (played.has(ago)) {
        if (++days % DAYS_TO_EARN_ONE_OFF === 0) daysOff = Math.min(daysOff + 1, MAX_DAYS_OFF);
      } else if (isWeekday && ago > 0) {
        if (daysOff > 0) daysOff--;
        else days = 0;
      }
    }
    return { days, daysOff };
  }

  private async daysAgoPlayed(owner: Owner, games: readonly string[]): Promise<Set<number>> {
    const today = this.daily.today();
    const days = await this.repository.daysPlayed(owner, games, today);
    return new Set(days.map((day) => daysBetween(day, today)));
  }
}
