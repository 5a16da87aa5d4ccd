import type { Entry, Submission } from '@breakroom/contract';
import { boardOf } from '@breakroom/engine';
import { Store, playerKey } from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DailyService } from '../daily/daily.service';
import type { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { ByteAllowance } from '../limits/byte-allowance';
import { RateLimiter } from '../limits/rate-limiter';
import { RunVerifier } from '../verifying/run-verifier';

const CONFLICTS = {
  taken: '"seed" belongs to a run by another player.',
  removed: '"seed" belongs to an entry that an administrator has removed.',
};

@Injectable()
export class PostingService {
  constructor(
    private readonly limiter: RateLimiter,
    private readonly allowance: ByteAllowance,
    private readonly daily: DailyService,
    private readonly verifier: RunVerifier,
    private readonly store: Store,
  ) {}

  /** Replays a run, and resolves once its score is on disk. */
  async post(
    game: string,
    { name, day, earnedBy, ...played }: Submission,
    caller: Caller,
  ): Promise<{ entry: Entry; isNew: boolean }> {
    const { player, team, address } = caller;
    if (earnedBy !== undefined && player !== undefined && earnedBy !== caller.opaqueId) {
      const detail = '"earnedBy" is not the player who is signed in.';
      throw new HttpProblem(HttpStatus.UNAUTHORIZED, detail);
    }
    const run = { game, ...played };
    const key = playerKey({ name, player });
    const refund = this.allowance.spend(key, address, run.inputs.length);
    try {
      this.limiter.spend(key, address);
      this.daily.admit(boardOf({ game, day }), run.seed);
      await this.verifier.verify(run);
      const date = new Date().toJSON();
      const outcome = await this.store.submit({ run, name, player, team, day, date });
      if (!('entry' in outcome))
        throw new HttpProblem(HttpStatus.CONFLICT, CONFLICTS[outcome.kind]);
      if (outcome.kind === 'unchanged') refund();
      return { entry: outcome.entry, isNew: outcome.kind === 'created' };
    } catch (error) {
      refund();
      throw error;
    }
  }
}
