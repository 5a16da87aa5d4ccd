import {
  API_PATH,
  scoreQuerySchema,
  type Entry,
  type GameInfo,
  type ScorePage,
} from '@breakroom/scores/contract';
import type { ScoreStore } from '@breakroom/scores/store';
import {
  Body,
  Controller,
  Get,
  Header,
  HttpStatus,
  Inject,
  Param,
  Post,
  Query,
  Res,
} from '@nestjs/common';
import type { Response } from 'express';
import { decodeCursor, encodeCursor } from './cursor';
import { GameCatalogue } from './game-catalogue';
import { SubmissionsService } from './submissions.service';
import { SCORE_STORE } from './tokens';
import { validate, validateSubmission } from './validate';

@Controller(`${API_PATH}/games`)
export class GamesController {
  constructor(
    @Inject(GameCatalogue) private readonly games: GameCatalogue,
    @Inject(SubmissionsService) private readonly submissions: SubmissionsService,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  @Get()
  listGames(): GameInfo[] {
    return this.games.list();
  }

  @Get(':game/scores')
  @Header('Cache-Control', 'no-cache')
  async listScores(@Param('game') game: string, @Query() query: unknown): Promise<ScorePage> {
    const board = { game: this.games.rulesOf(game).id };
    const { cursor, limit, name, distinct } = validate(scoreQuerySchema, query);
    const after = cursor === undefined ? undefined : decodeCursor(cursor);

    const { entries, hasMore } = await this.store.list(board, { limit, after, name, distinct });
    const last = entries.at(-1);
    return { entries, next: hasMore && last ? encodeCursor(last) : null };
  }

  @Post(':game/scores')
  async submitScore(
    @Param('game') game: string,
    @Body() body: unknown,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Entry> {
    const rules = this.games.rulesOf(game);
    const { entry, isNew } = await this.submissions.submit(rules, validateSubmission(body));
    response.status(isNew ? HttpStatus.CREATED : HttpStatus.OK);
    return entry;
  }
}
