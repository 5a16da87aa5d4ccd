import type { Emit } from '@breakroom/engine';
import { POINTS, type BrickEvent } from '../state';
import type { BrickState } from './state';

export function multiplierOf(combo: number): number {
  if (combo >= 10) return 2;
  return combo >= 5 ? 1.5 : 1;
}

/** Every hit adds to the combo, and only one that destroys its brick scores. */
export function hitBrick(state: BrickState, index: number, emit?: Emit<BrickEvent>): void {
  const brick = state.bricks[index];
  if (!brick) return;
  state.combo++;

  let points = 0;
  if (brick.type === 'hard' && !brick.isCracked) {
    brick.isCracked = true;
  } else {
    points = Math.round(POINTS[brick.type] * multiplierOf(state.combo));
    state.score += points;
    state.bricks[index] = null;
  }
  emit?.({ type: 'brick', index, brick: brick.type, points });
}
