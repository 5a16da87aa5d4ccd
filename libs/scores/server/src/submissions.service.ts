import type { Rules } from '@breakroom/engine';
import type { Entry, Submission } from '@breakroom/scores/contract';
import type { ScoreStore } from '@breakroom/scores/store';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { HttpProblem } from './problem';
import { RunVerifier } from './run-verifier';
import { SCORE_STORE } from './tokens';

@Injectable()
export class SubmissionsService {
  constructor(
    @Inject(RunVerifier) private readonly verifier: RunVerifier,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  async submit(rules: Rules, submission: Submission): Promise<{ entry: Entry; isNew: boolean }> {
    const { name, day, ...played } = submission;
    if (day !== undefined) {
      throw new HttpProblem(
        HttpStatus.UNPROCESSABLE_ENTITY,
        '"day" is not accepted: this server has no daily boards.',
      );
    }
    const run = { game: rules.id, ...played };
    await this.verifier.verify(rules, run);

    const outcome = await this.store.submit({ run, name, date: new Date().toISOString() });
    if (outcome.kind === 'taken') {
      throw new HttpProblem(HttpStatus.CONFLICT, '"seed" belongs to a run by another player.');
    }
    return { entry: outcome.entry, isNew: outcome.kind === 'created' };
  }
}
