import { rules2048, type Direction } from '@breakroom/2048/rules';
import { numberedSeed } from './vectors';

const PREFERRED: Direction[] = ['left', 'down', 'right', 'up'];

/** A legal run of up to `moveCount` moves. Runs with the same number begin alike. */
export function play2048(seedNumber: number, moveCount: number) {
  const seed = numberedSeed(seedNumber);
  const state = rules2048.start(seed);
  const moves: Direction[] = [];
  while (moves.length < moveCount && !rules2048.isOver(state)) {
    moves.push(PREFERRED.find((direction) => rules2048.step(state, direction))!);
  }
  return { rules: 1, seed, inputs: rules2048.encode(moves), score: state.score };
}
