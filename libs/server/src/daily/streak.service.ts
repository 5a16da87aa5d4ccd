import { addDays, isWeekend } from '@breakroom/contract';
import { Injectable } from '@nestjs/common';
import { GameCatalogue } from '../games/game-catalogue';
import type { Owner } from '../http/caller';
import { DailyService } from './daily.service';
import { StreakRepository } from './streak.repository';

/** Most streaks are shorter than this, so earlier days are read only for one that is not. */
const FIRST_DAYS_READ = 64;

@Injectable()
export class StreakService {
  constructor(
    private readonly games: GameCatalogue,
    private readonly daily: DailyService,
    private readonly repository: StreakRepository,
  ) {}

  /** Any missed day ends it. */
  inGame(game: string, owner: Owner): Promise<number> {
    return this.count(owner, [game], () => false);
  }

  /** Only a missed weekday ends it. */
  inAnyGame(owner: Owner): Promise<number> {
    return this.count(owner, this.games.ids, isWeekend);
  }

  /** Counts back from today, which is not missed yet. */
  private async count(
    owner: Owner,
    games: readonly string[],
    mayMiss: (day: string) => boolean,
  ): Promise<number> {
    const today = this.daily.today();
    let [day, count] = [today, 0];
    for (let span = FIRST_DAYS_READ; ; span *= 16) {
      const from = addDays(day, -span);
      const played = new Set(await this.repository.daysPlayed(owner, games, from, day));
      for (; day >= from; day = addDays(day, -1)) {
        if (played.has(day)) count++;
        else if (day !== today && !mayMiss(day)) return count;
      }
    }
  }
}
