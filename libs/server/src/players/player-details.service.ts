import { addDays, type PlayerDetails } from '@breakroom/contract';
import { HttpStatus, Injectable } from '@nestjs/common';
import { CupsService } from '../cups/cups.service';
import { DailyService } from '../daily/daily.service';
import { StreakService } from '../daily/streak.service';
import { GameCatalogue } from '../games/game-catalogue';
import type { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { ProfileRepository, profileOf } from './profile.repository';
import { PlayerDetailsRepository } from './player-details.repository';

const RECENT_DAYS = 28;

@Injectable()
export class PlayerDetailsService {
  constructor(
    private readonly games: GameCatalogue,
    private readonly daily: DailyService,
    private readonly streaks: StreakService,
    private readonly cups: CupsService,
    private readonly profiles: ProfileRepository,
    private readonly repository: PlayerDetailsRepository,
  ) {}

  /** What a player's page shows. Only they can see it while they are hidden. */
  async details(publicId: string, { playerId: ownId }: Caller): Promise<PlayerDetails> {
    const row = /^\w+$/.test(publicId)
      ? await this.profiles.find('public_id', publicId)
      : undefined;
    if (!row || (row.hidden && row.id !== ownId))
      throw new HttpProblem(HttpStatus.NOT_FOUND, '"id" matches no player.');

    const { id } = row;
    const { offered } = this.games;
    const [bests, streak, podiums, days, headToHead] = await Promise.all([
      this.repository.bests(id),
      this.streaks.inAnyGame({ id }),
      this.cups.podiumsOf(id),
      this.repository.dailyRanks(id, addDays(this.daily.today(), 1 - RECENT_DAYS)),
      ownId && ownId !== id ? this.repository.headToHead(ownId, id, offered.ids) : undefined,
    ]);
    return {
      ...profileOf(row),
      bests: offered.ids.flatMap((game) =>
        bests
          .filter((entry) => entry.game === game)
          .map((entry) => ({ game, score: entry.score, entry })),
      ),
      streak: streak.days,
      podiums,
      days: days.filter(({ game }) => offered.has(game)),
      headToHead,
    };
  }
}
