import { boardOf } from '@breakroom/engine';
import { API_PATH, type Entry, type Submission } from '@breakroom/contract';
import { playerKey, type ScoreStore, type SubmitOutcome } from '@breakroom/storage';
import { Controller, HttpStatus, Inject, Param, Post, Req, Res, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { ByteAllowance } from '../callers/byte-allowance';
import { Caller } from '../callers/caller';
import { RateLimiter } from '../callers/rate-limiter';
import { SignedInGuard } from '../callers/sign-on';
import { Challenges } from '../daily/challenges';
import { KnownGame } from '../http/known-game.guard';
import { HttpProblem } from '../http/problem';
import { JsonBody, Operation } from '../openapi/operation';
import { OPTIONS, SCORE_STORE, type ScoresOptions } from '../options';
import { RunVerifier } from '../verifying/run-verifier';
import { Intake } from './intake';

const STATUSES = {
  200: 'The player has this entry already. A higher score has raised it.',
  201: 'A new entry, safely stored.',
  401: 'The host has sign-on, and the player is not signed in.',
  409: "The run is another player's, or was removed.",
  413: 'The body is over 4 MB.',
  422: 'The replay does not give this score, or the board does not take the run.',
  429: 'Over the rate limit or the daily allowance of bytes. Retry-After says for how long.',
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
    @Inject(OPTIONS) private readonly options: ScoresOptions,
    private readonly intake: Intake,
    private readonly limiter: RateLimiter,
    private readonly allowance: ByteAllowance,
    private readonly challenges: Challenges,
    private readonly verifier: RunVerifier,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  @Post()
  @Operation('Submit a run', STATUSES, 'Entry')
  @KnownGame()
  @JsonBody('Submission', EXAMPLE)
  async submitScore(
    @Param('game') game: string,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Entry> {
    const caller = new Caller(request, this.options);
    const outcome = await this.intake.receive(request, caller, (submission) =>
      this.submit(game, submission, caller),
    );
    if (!('entry' in outcome)) throw new HttpProblem(HttpStatus.CONFLICT, CONFLICTS[outcome.kind]);
    response.status(outcome.kind === 'created' ? HttpStatus.CREATED : HttpStatus.OK);
    return outcome.entry;
  }

  private async submit(
    game: string,
    { name, day, earnedBy, ...played }: Submission,
    caller: Caller,
  ): Promise<SubmitOutcome> {
    const { player, team, address } = caller;
    if (earnedBy !== undefined && player !== undefined && earnedBy !== caller.opaqueId) {
      const detail = '"earnedBy" is not the player who is signed in.';
      throw new HttpProblem(HttpStatus.UNAUTHORIZED, detail);
    }
    const run = { game, ...played };
    const key = playerKey({ name, player });
    const handBack = this.allowance.spend(key, address, run.inputs.length);
    let outcome: SubmitOutcome | undefined;
    try {
      this.limiter.spend(key, address);
      this.challenges.admit(boardOf({ game, day }), run.seed);
      await this.verifier.verify(run);
      outcome = await this.store.submit({
        run,
        name,
        player,
        team,
        day,
        date: new Date().toJSON(),
      });
      return outcome;
    } finally {
      if (outcome?.kind !== 'created' && outcome?.kind !== 'raised') handBack();
    }
  }
}
