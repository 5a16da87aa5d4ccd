import type { Emit } from '@breakroom/engine';
import { BALL_RADIUS, BRICK, COLUMN_PITCH, GRID, ROW_PITCH, brickLeft, brickTop } from './field';
import type { BrickEvent, BrickState, BrickType } from './state';

export const NO_BRICK = -1;

const POINTS: Readonly<Record<BrickType, number>> = { normal: 10, hard: 25, special: 50 };
const GRID_BOTTOM = GRID.top + GRID.rows * ROW_PITCH;

export function multiplierOf(combo: number): number {
  if (combo >= 10) return 2;
  return combo >= 5 ? 1.5 : 1;
}

/** The nearest brick that the ball's box overlaps. On a tie it is the first in row order. */
export function findTouchedBrick({ ball: { x, y }, bricks }: BrickState): number {
  if (y - BALL_RADIUS >= GRID_BOTTOM) return NO_BRICK;

  // The ball is smaller than a brick, so it reaches at most two rows and two columns.
  const firstRow = Math.max(0, Math.floor((y - BALL_RADIUS - GRID.top) / ROW_PITCH));
  const firstColumn = Math.max(0, Math.floor((x - BALL_RADIUS - GRID.left) / COLUMN_PITCH));
  let nearest = NO_BRICK;
  let nearestDistance = Infinity;

  for (let row = firstRow; row < Math.min(firstRow + 2, GRID.rows); row++) {
    for (let column = firstColumn; column < Math.min(firstColumn + 2, GRID.columns); column++) {
      const index = row * GRID.columns + column;
      if (!bricks[index]) continue;
      const gapX = Math.abs(x - (brickLeft(index) + BRICK.width / 2));
      const gapY = Math.abs(y - (brickTop(index) + BRICK.height / 2));
      if (gapX >= BRICK.width / 2 + BALL_RADIUS || gapY >= BRICK.height / 2 + BALL_RADIUS) continue;

      const distance = gapX * gapX + gapY * gapY;
      if (distance < nearestDistance) {
        nearest = index;
        nearestDistance = distance;
      }
    }
  }
  return nearest;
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
