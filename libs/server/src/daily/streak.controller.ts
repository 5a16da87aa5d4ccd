import { API_PATH, addDays, isWeekend, streakQuerySchema, type Streak } from '@breakroom/contract';
import type { ScoreStore } from '@breakroom/storage';
import { Controller, Get, Header, Inject, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { createZodDto } from 'nestjs-zod';
import { Caller } from '../callers/caller';
import { CallerPipe, FromRequest } from '../callers/sign-on';
import { GameCatalogue } from '../game-catalogue';
import { BAD_FIELD, NOBODY_SIGNED_IN, Operation } from '../openapi/operation';
import { SCORE_STORE } from '../options';
import { Challenges } from './challenges';

class StreakQuery extends createZodDto(streakQuerySchema) {}

@Controller(`${API_PATH}/streak`)
@ApiTags('Scores')
export class StreakController {
  constructor(
    private readonly games: GameCatalogue,
    private readonly challenges: Challenges,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  @Get()
  @Operation(
    "Count a player's streak in any daily challenge, which weekends do not break",
    { 200: 'The streak.', ...BAD_FIELD, ...NOBODY_SIGNED_IN },
    'Streak',
  )
  @Header('Cache-Control', 'no-store')
  async countWorkdayStreak(
    @Query() { name }: StreakQuery,
    @FromRequest(CallerPipe) caller: Caller,
  ): Promise<Streak> {
    const owner = name === undefined ? caller.asOwner() : { name };
    const played = await Promise.all(this.games.ids.map((id) => this.store.daysPlayed(id, owner)));
    return { days: workdayStreak(new Set(played.flat()), this.challenges.today()) };
  }
}

/** Every day that was played counts. Only a missed weekday ends it, and today is not missed yet. */
function workdayStreak(played: ReadonlySet<string>, today: string): number {
  let count = 0;
  for (let day = today; played.has(day) || day === today || isWeekend(day); day = addDays(day, -1))
    if (played.has(day)) count++;
  return count;
}
