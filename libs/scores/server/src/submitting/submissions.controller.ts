import { boardOf } from '@breakroom/engine';
import { API_PATH, type Entry, type Submission } from '@breakroom/scores/contract';
import { playerKey, type ScoreStore } from '@breakroom/scores/store';
import { Controller, HttpStatus, Inject, Param, Post, Res, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller } from '../callers/caller';
import { RateLimiter } from '../callers/rate-limiter';
import { CallerPipe, FromRequest, SignedInGuard } from '../callers/sign-on';
import { Challenges } from '../daily/challenges';
import { JsonBody, MEGABYTE } from '../http/body.interceptor';
import { KnownGame } from '../http/known-game.guard';
import { HttpProblem } from '../http/problem';
import { Operation } from '../openapi/operation';
import { SCORE_STORE } from '../options';
import { RunVerifier } from '../verifying/run-verifier';
import { SubmissionPipe } from './submission.pipe';

const STATUSES = {
  200: 'The player has this entry already. A higher score has raised it.',
  201: 'A new entry, safely stored.',
  401: 'The host has sign-on, and the player is not signed in.',
  409: "The run is another player's, or was removed.",
  413: 'The body is over 4 MB.',
  422: 'The replay does not give this score, or the board does not take the run.',
  429: 'Over the rate limit. Retry-After says for how long.',
};
/** A true run of 2048. */
const EXAMPLE = { name: 'Ada', rules: 1, seed: '0'.repeat(32), inputs: 'UUDRDLUURRUD', score: 44 };
const CONFLICTS = {
  taken: '"seed" belongs to a run by another player.',
  removed: '"seed" belongs to an entry that an administrator has removed.',
};

@Controller(`${API_PATH}/games/:game/scores`)
@ApiTags('Scores')
@UseGuards(SignedInGuard)
export class SubmissionsController {
  constructor(
    private readonly limiter: RateLimiter,
    private readonly challenges: Challenges,
    private readonly verifier: RunVerifier,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  @Post()
  @Operation('Submit a run', STATUSES, 'Entry')
  @KnownGame()
  @JsonBody('Submission', EXAMPLE, () => 4 * MEGABYTE)
  async submitScore(
    @Param('game') game: string,
    @FromRequest(SubmissionPipe) { name, day, earnedBy, ...played }: Submission,
    @FromRequest(CallerPipe) caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Entry> {
    const { player, address } = caller;
    if (earnedBy !== undefined && player !== undefined && earnedBy !== caller.opaqueId) {
      const detail = '"earnedBy" is not the player who is signed in.';
      throw new HttpProblem(HttpStatus.UNAUTHORIZED, detail);
    }
    this.limiter.spend(playerKey({ name, player }), address);

    const run = { game, ...played };
    this.challenges.admit(boardOf({ game, day }), run.seed);
    await this.verifier.verify(run);

    const outcome = await this.store.submit({ run, name, player, day, date: new Date().toJSON() });
    if (!('entry' in outcome)) throw new HttpProblem(HttpStatus.CONFLICT, CONFLICTS[outcome.kind]);
    response.status(outcome.kind === 'created' ? HttpStatus.CREATED : HttpStatus.OK);
    return outcome.entry;
  }
}
