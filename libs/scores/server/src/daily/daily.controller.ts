import {
  API_PATH,
  dailyQuerySchema,
  streakQuerySchema,
  type Challenge,
  type Streak,
} from '@breakroom/scores/contract';
import type { ScoreStore } from '@breakroom/scores/store';
import { Controller, Get, Header, Inject, Param, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import { SignOn } from '../callers/sign-on';
import { GameCatalogue } from '../game-catalogue';
import { requireGame } from '../http/known-game';
import { validate } from '../http/validate';
import { SCORE_STORE } from '../options';
import { Challenges } from './challenges';

@Controller(`${API_PATH}/games/:game`)
export class DailyController {
  constructor(
    @Inject(GameCatalogue) private readonly games: GameCatalogue,
    @Inject(Challenges) private readonly challenges: Challenges,
    @Inject(SignOn) private readonly signOn: SignOn,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  @Get('daily')
  @Header('Cache-Control', 'no-cache')
  findChallenge(@Param('game') game: string, @Query() query: unknown): Challenge {
    const id = requireGame(this.games, game);
    const { day = 'today' } = validate(dailyQuerySchema, query);
    return this.challenges.challenge(this.challenges.boardNamed(id, day));
  }

  @Get('streak')
  @Header('Cache-Control', 'no-store')
  async countStreak(@Param('game') game: string, @Req() request: Request): Promise<Streak> {
    const id = requireGame(this.games, game);
    const { name } = validate(streakQuerySchema, request.query);
    const owner = name === undefined ? this.signOn.ownerOf(request) : { name };
    return { days: this.challenges.streakOf(await this.store.daysPlayed(id, owner)) };
  }
}
