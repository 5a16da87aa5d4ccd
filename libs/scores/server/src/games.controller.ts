import { allTimeBoard } from '@breakroom/engine';
import {
  API_PATH,
  scoreQuerySchema,
  type Entry,
  type GameInfo,
  type ScorePage,
} from '@breakroom/scores/contract';
import type { ScoreStore } from '@breakroom/scores/store';
import { Controller, Get, HttpStatus, Inject, Param, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { SignOn } from './callers/sign-on';
import { Challenges } from './daily/challenges';
import { GameCatalogue } from './game-catalogue';
import { bodyReader, parseJson } from './http/body';
import { decodeCursor, encodeCursor } from './http/cursor';
import { requireGame } from './http/known-game';
import { validate } from './http/validate';
import { SCORE_STORE } from './options';
import { SubmissionsService } from './submissions.service';

const readSubmission = bodyReader(4 * 2 ** 20);

@Controller(`${API_PATH}/games`)
export class GamesController {
  constructor(
    @Inject(GameCatalogue) private readonly games: GameCatalogue,
    @Inject(Challenges) private readonly challenges: Challenges,
    @Inject(SignOn) private readonly signOn: SignOn,
    @Inject(SubmissionsService) private readonly submissions: SubmissionsService,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  @Get()
  listGames(): GameInfo[] {
    return this.games.modes.map(({ rules: { id, version }, family = id, title }) => ({
      id,
      family,
      rules: version,
      title,
    }));
  }

  @Get(':game/scores')
  async listScores(
    @Param('game') game: string,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<ScorePage> {
    const id = requireGame(this.games, game);
    const { cursor, limit, day, name, mine, distinct } = validate(scoreQuerySchema, request.query);
    const named = name === undefined ? undefined : { name };
    const found = await this.store.list(
      day ? this.challenges.boardNamed(id, day) : allTimeBoard(id),
      {
        // One more than is wanted tells whether there is a next page.
        limit: limit + 1,
        after: cursor === undefined ? undefined : decodeCursor(cursor),
        owner: mine ? this.signOn.ownerOf(request) : named,
        distinct,
      },
    );
    response.setHeader('Cache-Control', mine ? 'no-store' : 'no-cache');
    const last = found.length > limit ? found[limit - 1] : undefined;
    return { entries: found.slice(0, limit), next: last ? encodeCursor(last) : null };
  }

  @Post(':game/scores')
  async submitScore(
    @Param('game') game: string,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Entry> {
    const caller = { ...this.signOn.require(request), address: request.ip ?? '' };
    requireGame(this.games, game);
    const body = parseJson(await readSubmission(request, response));
    const { entry, isNew } = await this.submissions.submit(game, body, caller);
    response.status(isNew ? HttpStatus.CREATED : HttpStatus.OK);
    return entry;
  }
}
