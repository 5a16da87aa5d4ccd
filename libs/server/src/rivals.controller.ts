import { allTimeBoard } from '@breakroom/engine';
import { API_PATH, rivalsQuerySchema, type Entry, type Rivals } from '@breakroom/contract';
import type { ScoreStore, SiteExtras } from '@breakroom/storage';
import { Controller, Get, Header, Inject, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { createZodDto } from 'nestjs-zod';
import { Caller } from './callers/caller';
import { CallerPipe, FromRequest } from './callers/sign-on';
import { Challenges } from './daily/challenges';
import { KnownGame } from './http/known-game.guard';
import { BAD_FIELD, NOBODY_SIGNED_IN, Operation } from './openapi/operation';
import { SCORE_STORE, SITE_STORE } from './options';

class RivalsQuery extends createZodDto(rivalsQuerySchema) {}

const RIVAL_COUNT = 50;

@Controller(`${API_PATH}/games/:game/rivals`)
@ApiTags('Scores')
@KnownGame()
export class RivalsController {
  constructor(
    private readonly challenges: Challenges,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
    @Inject(SITE_STORE) private readonly site: SiteExtras,
  ) {}

  @Get()
  @Operation(
    'List the players whom a score has yet to pass',
    { 200: 'Ranked among players.', ...BAD_FIELD, ...NOBODY_SIGNED_IN },
    'Rivals',
  )
  @Header('Cache-Control', 'no-store')
  async listRivals(
    @Param('game') game: string,
    @Query() { day, score, ...who }: RivalsQuery,
    @FromRequest(CallerPipe) caller: Caller,
  ): Promise<Rivals> {
    const board = day ? this.challenges.boardNamed(game, day) : allTimeBoard(game);
    const owner = caller.ownerIn(who);
    const [own] = owner ? await this.store.list(board, { limit: 1, distinct: true, owner }) : [];
    // One more of each is asked for, because the player's own entry may be among them.
    const [top, above] = await Promise.all([
      this.store.list(board, { limit: 2, distinct: true }),
      this.site.bestsAbove(board, score ?? own?.score ?? 0, RIVAL_COUNT + 1),
    ]);
    const isRival = ({ id }: Entry): boolean => id !== own?.id;
    return {
      entries: above.filter(isRival).slice(-RIVAL_COUNT),
      leader: top.find(isRival) ?? null,
      own: own ?? null,
    };
  }
}
