import { judgeRun } from '@breakroom/2048/hint';
import { rules2048, rules3x3, rules5x5 } from '@breakroom/2048/rules';
import type { Run } from '@breakroom/engine';

export interface ReviewRequest {
  readonly run: Run;
  /** How many moves are already judged. */
  readonly skipped: number;
}

// `rulesOfMode` would bring Angular into the worker.
addEventListener('message', ({ data: { run, skipped } }: MessageEvent<ReviewRequest>) => {
  const rules = [rules3x3, rules5x5].find(({ id }) => id === run.game) ?? rules2048;
  for (const judgement of judgeRun(rules, run, skipped)) postMessage(judgement);
});
