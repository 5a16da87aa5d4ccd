import { API_PATH, type Entry } from '@breakroom/contract';
import { Req, Controller, HttpStatus, Param, Post, Res, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { KnownGame } from '../games/known-game.guard';
import { Caller } from '../http/caller';
import { CurrentCaller, SignedInGuard } from '../http/sign-on';
import { LargeBodyReader } from '../limits/large-body-reader';
import { JsonBody, Operation } from '../openapi/operation';
import { parseSubmission } from './parse-submission';
import { PostingService } from './posting.service';

const STATUSES = {
  200: 'The player has this entry already. A higher score has raised it, or their try has grown.',
  201: 'A new entry, safely stored.',
  401: 'The host has sign-on, and the player is not signed in; or the key is unknown.',
  403: 'Another player holds the name.',
  409: "The run is another player's, was removed, or is a second run on a daily board.",
  413: 'The body is over 4 MB.',
  422: 'The replay does not give this score, or the board does not take the run.',
  429: 'Over the rate limit or the daily allowance of bytes. Retry-After says for how long.',
};
/** A true run of 2048. */
const EXAMPLE = { name: 'Ada', rules: 1, seed: '0'.repeat(32), inputs: 'UUDRDLUURRUD', score: 44 };

@Controller(`${API_PATH}/games/:game/scores`)
@ApiTags('Scores')
@UseGuards(SignedInGuard)
export class PostingController {
  constructor(
    private readonly reader: LargeBodyReader,
    private readonly posting: PostingService,
  ) {}

  @Post()
  @Operation('Submit a run', STATUSES, 'Entry')
  @KnownGame()
  @JsonBody('Submission', EXAMPLE)
  async submitScore(
    @Param('game') game: string,
    @Req() request: Request,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Entry> {
    const { entry, isNew } = await this.reader.use(
      request,
      caller,
      (bytes) => parseSubmission(bytes, caller.name ?? caller.holder?.own_name ?? undefined),
      (submission) => this.posting.post(game, submission, caller),
    );
    response.status(isNew ? HttpStatus.CREATED : HttpStatus.OK);
    return entry;
  }
}
