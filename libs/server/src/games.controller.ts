import { allTimeBoard } from '@breakroom/engine';
import { API_PATH, scoreQuerySchema, type GameInfo, type ScorePage } from '@breakroom/contract';
import type { ScoreStore } from '@breakroom/storage';
import { Controller, Get, Inject, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { createZodDto } from 'nestjs-zod';
import { Caller } from './callers/caller';
import { CallerPipe, FromRequest } from './callers/sign-on';
import { Challenges } from './daily/challenges';
import { GameCatalogue } from './game-catalogue';
import { decodeCursor, encodeCursor } from './http/cursor';
import { KnownGame } from './http/known-game.guard';
import { BAD_FIELD, NOBODY_SIGNED_IN, Operation } from './openapi/operation';
import { SCORE_STORE } from './options';

class ScoreQuery extends createZodDto(scoreQuerySchema) {}

@Controller(`${API_PATH}/games`)
@ApiTags('Scores')
export class GamesController {
  constructor(
    private readonly games: GameCatalogue,
    private readonly challenges: Challenges,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  @Get()
  @Operation('List the games', { 200: 'Each mode of each game.' }, 'Games')
  listGames(): GameInfo[] {
    return this.games.offered.modes.map(({ rules: { id, version }, family = id, title }) => ({
      id,
      family,
      rules: version,
      title,
    }));
  }

  @Get(':game/scores')
  @Operation(
    'Read a board',
    { 200: 'A page, best first, with an ETag.', ...BAD_FIELD, ...NOBODY_SIGNED_IN },
    'ScorePage',
  )
  @KnownGame()
  async listScores(
    @Param('game') game: string,
    @Query() { cursor, limit, day, name, mine, distinct }: ScoreQuery,
    @FromRequest(CallerPipe) caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<ScorePage> {
    const board = day ? this.challenges.boardNamed(game, day) : allTimeBoard(game);
    const found = await this.store.list(board, {
      // One more than is wanted tells whether there is a next page.
      limit: limit + 1,
      after: cursor === undefined ? undefined : decodeCursor(cursor),
      owner: caller.ownerIn({ name, mine }),
      distinct,
    });
    const last = found.length > limit ? found[limit - 1] : undefined;
    response.setHeader('Cache-Control', mine ? 'no-store' : 'no-cache');
    return { entries: found.slice(0, limit), next: last ? encodeCursor(last) : null };
  }
}
