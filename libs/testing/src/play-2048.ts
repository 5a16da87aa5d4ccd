import { rules2048, type Direction } from '@breakroom/2048/rules';
import { replay } from '@breakroom/engine';
import { numberedSeed } from './vectors';

const PREFERRED: Direction[] = ['left', 'down', 'right', 'up'];

/** A legal run of up to `moveCount` moves. Runs with the same seed begin alike. */
export function play2048(seedOrNumber: number | string, moveCount: number) {
  const seed = typeof seedOrNumber === 'string' ? seedOrNumber : numberedSeed(seedOrNumber);
  const state = rules2048.start(seed);
  const moves: Direction[] = [];
  while (moves.length < moveCount && !rules2048.isOver(state)) {
    moves.push(PREFERRED.find((direction) => rules2048.step(state, direction))!);
  }
  return { rules: 1, seed, inputs: rules2048.encode(moves), score: state.score };
}

export function stateAfter(run: { seed: string; inputs: string }) {
  const result = replay(rules2048, run);
  if (!result.ok) throw new Error(`The run is ${result.fault}.`);
  return result.state;
}
