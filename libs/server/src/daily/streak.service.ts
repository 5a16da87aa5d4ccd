import { addDays, isWeekend } from '@breakroom/contract';
import { Store, type Owner } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { GameCatalogue } from '../games/game-catalogue';
import { DailyService } from './daily.service';

@Injectable()
export class StreakService {
  constructor(
    private readonly games: GameCatalogue,
    private readonly daily: DailyService,
    private readonly store: Store,
  ) {}

  /** Any missed day ends it. */
  async inGame(game: string, owner: Owner): Promise<number> {
    return this.count(await this.store.daysPlayed(game, owner), () => false);
  }

  /** Only a missed weekday ends it. */
  async inAnyGame(owner: Owner): Promise<number> {
    const played = await Promise.all(this.games.ids.map((id) => this.store.daysPlayed(id, owner)));
    return this.count(played.flat(), isWeekend);
  }

  /** Counts back from today, which is not missed yet. */
  private count(daysPlayed: readonly string[], mayMiss: (day: string) => boolean): number {
    const played = new Set(daysPlayed);
    const today = this.daily.today();
    let count = 0;
    for (let day = today; played.has(day) || day === today || mayMiss(day); day = addDays(day, -1))
      if (played.has(day)) count++;
    return count;
  }
}
