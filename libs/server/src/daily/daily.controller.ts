import {
  API_PATH,
  dailyQuerySchema,
  streakQuerySchema,
  type Challenge,
  type Streak,
} from '@breakroom/contract';
import type { ScoreStore } from '@breakroom/storage';
import { Controller, Get, Header, Inject, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { createZodDto } from 'nestjs-zod';
import { Caller } from '../callers/caller';
import { CallerPipe, FromRequest } from '../callers/sign-on';
import { KnownGame } from '../http/known-game.guard';
import { BAD_FIELD, NOBODY_SIGNED_IN, Operation } from '../openapi/operation';
import { SCORE_STORE } from '../options';
import { Challenges } from './challenges';

class DailyQuery extends createZodDto(dailyQuerySchema) {}
class StreakQuery extends createZodDto(streakQuerySchema) {}

@Controller(`${API_PATH}/games/:game`)
@ApiTags('Scores')
@KnownGame()
export class DailyController {
  constructor(
    private readonly challenges: Challenges,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  @Get('daily')
  @Operation("Read today's challenge", { 200: 'The challenge.', ...BAD_FIELD }, 'Challenge')
  @Header('Cache-Control', 'no-cache')
  findChallenge(@Param('game') game: string, @Query() { day = 'today' }: DailyQuery): Challenge {
    return this.challenges.challenge(this.challenges.boardNamed(game, day));
  }

  @Get('streak')
  @Operation(
    "Count a player's daily streak",
    { 200: 'The streak.', ...BAD_FIELD, ...NOBODY_SIGNED_IN },
    'Streak',
  )
  @Header('Cache-Control', 'no-store')
  async countStreak(
    @Param('game') game: string,
    @Query() { name }: StreakQuery,
    @FromRequest(CallerPipe) caller: Caller,
  ): Promise<Streak> {
    const owner = name === undefined ? caller.asOwner() : { name };
    return { days: this.challenges.streakOf(await this.store.daysPlayed(game, owner)) };
  }
}
