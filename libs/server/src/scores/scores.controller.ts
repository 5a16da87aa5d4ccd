import {
  API_PATH,
  replayQuerySchema,
  rivalsQuerySchema,
  scoreQuerySchema,
  type Entry,
  type Neighbours,
  type Rivals,
  type ScorePage,
} from '@breakroom/contract';
import { Controller, Get, Header, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { createZodDto } from 'nestjs-zod';
import { KnownGame } from '../games/known-game.guard';
import { Caller } from '../http/caller';
import { decodeCursor } from '../http/cursor';
import { CurrentCaller } from '../http/sign-on';
import { BAD_FIELD, NOBODY_SIGNED_IN, Operation } from '../openapi/operation';
import { EntryIdPipe, NO_SUCH_ENTRY } from './entry-id.pipe';
import { ReplayService } from './replay.service';
import { ScoresService } from './scores.service';

class ScoreQuery extends createZodDto(scoreQuerySchema) {}
class ReplayQuery extends createZodDto(replayQuerySchema) {}
class RivalsQuery extends createZodDto(rivalsQuerySchema) {}

@Controller(API_PATH)
@ApiTags('Scores')
export class ScoresController {
  constructor(
    private readonly scores: ScoresService,
    private readonly replays: ReplayService,
  ) {}

  @Get('games/:game/scores')
  @Operation(
    'Read a board',
    { 200: 'A page, best first, with an ETag.', ...BAD_FIELD, ...NOBODY_SIGNED_IN },
    'ScorePage',
  )
  @KnownGame()
  listScores(
    @Param('game') game: string,
    @Query() { cursor, limit, day, distinct, team, ...who }: ScoreQuery,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<ScorePage> {
    response.setHeader('Cache-Control', who.mine ? 'no-store' : 'no-cache');
    const query = {
      limit,
      distinct,
      team,
      after: decodeCursor(cursor),
      owner: caller.ownerIn(who),
    };
    return this.scores.list({ game, day }, query);
  }

  @Get('games/:game/rivals')
  @Operation(
    'List the players whom a score has yet to pass',
    { 200: 'Ranked among players.', ...BAD_FIELD, ...NOBODY_SIGNED_IN },
    'Rivals',
  )
  @Header('Cache-Control', 'no-store')
  @KnownGame()
  listRivals(
    @Param('game') game: string,
    @Query() { day, score, ...who }: RivalsQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Rivals> {
    return this.scores.rivals({ game, day }, caller.ownerIn(who), score);
  }

  @Get('scores/:id')
  @Operation('Read an entry', { 200: 'The entry.', ...NO_SUCH_ENTRY }, 'Entry')
  @Header('Cache-Control', 'no-cache')
  findEntry(@Param('id', EntryIdPipe) id: string): Promise<Entry> {
    return this.scores.find(id);
  }

  @Get('scores/:id/around')
  @Operation(
    'Read an entry and five on each side',
    { 200: 'Best first.', ...NO_SUCH_ENTRY },
    'Neighbours',
  )
  @Header('Cache-Control', 'no-cache')
  async listAround(@Param('id', EntryIdPipe) id: string): Promise<Neighbours> {
    return { entries: await this.scores.around(id) };
  }

  @Get('scores/:id/replay')
  @Operation(
    "Read an entry's run",
    {
      200: 'The run.',
      403: 'Its board is open, and the caller is no administrator.',
      ...BAD_FIELD,
      ...NO_SUCH_ENTRY,
    },
    'Replay',
  )
  @Header('Cache-Control', 'no-cache')
  findReplay(
    @Param('id', EntryIdPipe) id: string,
    @Query() { asPlayer }: ReplayQuery,
    @Res() response: Response,
  ): Promise<void> {
    return this.replays.send(id, asPlayer, response);
  }
}
