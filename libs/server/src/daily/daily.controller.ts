import {
  API_PATH,
  dailyQuerySchema,
  streakQuerySchema,
  type Challenge,
  type Streak,
} from '@breakroom/contract';
import { Controller, Get, Header, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { createZodDto } from 'nestjs-zod';
import { KnownGame } from '../games/known-game.guard';
import { Caller } from '../http/caller';
import { CurrentCaller } from '../http/sign-on';
import { BAD_FIELD, NOBODY_SIGNED_IN, Operation } from '../openapi/operation';
import { DailyService } from './daily.service';
import { StreakService } from './streak.service';
import { TriesService } from './tries.service';

class DailyQuery extends createZodDto(dailyQuerySchema) {}
class StreakQuery extends createZodDto(streakQuerySchema) {}

const STREAK_STATUSES = { 200: 'The streak.', ...BAD_FIELD, ...NOBODY_SIGNED_IN };

@Controller(API_PATH)
@ApiTags('Scores')
export class DailyController {
  constructor(
    private readonly daily: DailyService,
    private readonly streaks: StreakService,
    private readonly tries: TriesService,
  ) {}

  @Get('games/:game/daily')
  @Operation("Read today's challenge", { 200: 'The challenge.', ...BAD_FIELD }, 'Challenge')
  @Header('Cache-Control', 'no-cache')
  @KnownGame()
  async findChallenge(
    @Param('game') game: string,
    @Query() { day = 'today' }: DailyQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Challenge> {
    const board = this.daily.boardNamed(game, day);
    const [challenge, own] = await Promise.all([
      this.daily.challenge(board),
      this.tries.ownTry(board, caller),
    ]);
    return { ...challenge, try: own };
  }

  @Get('games/:game/streak')
  @Operation("Count a player's daily streak", STREAK_STATUSES, 'Streak')
  @Header('Cache-Control', 'no-store')
  @KnownGame()
  async countStreak(
    @Param('game') game: string,
    @Query() { name }: StreakQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Streak> {
    return { days: await this.streaks.inGame(game, caller.ownerIn({ name }) ?? caller.asOwner()) };
  }

  @Get('streak')
  @Operation(
    "Count a player's streak in any daily challenge, which weekends and days off do not break",
    STREAK_STATUSES,
    'Streak',
  )
  @Header('Cache-Control', 'no-store')
  countWorkdayStreak(
    @Query() { name }: StreakQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Streak> {
    return this.streaks.inAnyGame(caller.ownerIn({ name }) ?? caller.asOwner());
  }
}
