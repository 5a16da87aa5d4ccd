import { judgeRun } from '@breakroom/2048/hint';
import { rulesOfMode } from '@breakroom/2048/rules';
import type { Run } from '@breakroom/engine';

export interface ReviewRequest {
  readonly run: Run;
  /** How many moves are already judged. */
  readonly skipped: number;
}

addEventListener('message', ({ data: { run, skipped } }: MessageEvent<ReviewRequest>) => {
  const rules = rulesOfMode(run.game, run.rules);
  for (const judgement of judgeRun(rules, run, skipped)) postMessage(judgement);
});
