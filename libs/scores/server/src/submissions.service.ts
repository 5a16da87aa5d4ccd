import { boardOf } from '@breakroom/engine';
import { submissionSchema, type Entry, type Submission } from '@breakroom/scores/contract';
import { playerKey, type ScoreStore } from '@breakroom/scores/store';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { RateLimiter } from './callers/rate-limiter';
import { opaqueId, signInFirst, type Identity } from './callers/sign-on';
import { Challenges } from './daily/challenges';
import { HttpProblem } from './http/problem';
import { validate } from './http/validate';
import { SCORE_STORE } from './options';
import { RunVerifier } from './verifying/run-verifier';

const CONFLICTS = {
  taken: '"seed" belongs to a run by another player.',
  removed: '"seed" belongs to an entry that an administrator has removed.',
};

interface Caller extends Identity {
  readonly address: string;
}

@Injectable()
export class SubmissionsService {
  constructor(
    @Inject(RateLimiter) private readonly limiter: RateLimiter,
    @Inject(Challenges) private readonly challenges: Challenges,
    @Inject(RunVerifier) private readonly verifier: RunVerifier,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  async submit(
    game: string,
    body: unknown,
    caller: Caller,
  ): Promise<{ entry: Entry; isNew: boolean }> {
    const { player, address } = caller;
    const { name, day, earnedBy, ...played } = readSubmission(body, caller.name);
    if (earnedBy !== undefined && player !== undefined && earnedBy !== opaqueId(player)) {
      throw signInFirst('"earnedBy" is not the player who is signed in.');
    }
    this.limiter.spend(playerKey({ name, player }), address);

    const run = { game, ...played };
    this.challenges.admit(boardOf({ game, day }), run.seed);
    await this.verifier.verify(run);

    const outcome = await this.store.submit({ run, name, player, day, date: new Date().toJSON() });
    if ('entry' in outcome) return { entry: outcome.entry, isNew: outcome.kind === 'created' };
    throw new HttpProblem(HttpStatus.CONFLICT, CONFLICTS[outcome.kind]);
  }
}

function readSubmission(body: unknown, givenName: string | undefined): Submission {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    return validate(submissionSchema, body, 'The body');
  }
  if ('score' in body && !['rules', 'seed', 'inputs'].some((field) => field in body)) {
    throw new HttpProblem(
      HttpStatus.BAD_REQUEST,
      '"rules", "seed" and "inputs" are missing. A score needs its run, because the server ' +
        "replays the run to verify it. Scores with no run are the administrator's to add, " +
        'through /import.',
    );
  }
  if (givenName === undefined) return validate(submissionSchema, body);
  // The proxy's name has had its own check, and may be longer than one that is typed.
  return { ...validate(submissionSchema, { ...body, name: '-' }), name: givenName };
}
