import { rowsOf, type Direction, type Rules2048 } from '@breakroom/2048/rules';
import type { Run } from '@breakroom/engine';
import { judgeMove, type Judgement } from './judge';

/** Judges each move of a legal run in turn, after skipping those that are already judged. */
export function* judgeRun(
  rules: Rules2048,
  { seed, inputs }: Pick<Run, 'seed' | 'inputs'>,
  skipped = 0,
): Generator<Judgement> {
  const { size } = rules;
  const state = rules.start(seed);
  for (const played of rules.decode(inputs) as Iterable<Direction>) {
    if (state.moves >= skipped) yield judgeMove(rowsOf({ cells: state.cells, size }), played);
    rules.step(state, played);
  }
}
