import { rules2048, type Direction } from '@breakroom/2048/rules';
import { replay } from '@breakroom/engine';
import { numberedSeed } from './vectors';

const PREFERRED: Direction[] = ['left', 'down', 'right', 'up'];

/** A legal run of up to `moveCount` moves. Runs with the same seed begin alike. */
export function play2048(seedOrNumber: number | string, moveCount: number, rules = rules2048) {
  const seed = typeof seedOrNumber === 'string' ? seedOrNumber : numberedSeed(seedOrNumber);
  const state = rules.start(seed);
  const moves: Direction[] = [];
  while (moves.length < moveCount && !rules.isOver(state)) {
    moves.push(PREFERRED.find((direction) => rules.step(state, direction))!);
  }
  return { rules: 1, seed, inputs: rules.encode(moves), score: state.score };
}

export function stateAfter(run: { seed: string; inputs: string }, rules = rules2048) {
  const result = replay(rules, run);
  if (!result.ok) throw new Error(`The run is ${result.fault}.`);
  return result.state;
}
