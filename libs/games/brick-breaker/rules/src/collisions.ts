import { cellLeft, cellTop, type Field } from './field';
import type { Ball, Brick } from './state';

export const NO_BRICK = -1;

type Bricks = readonly (Brick | null)[];
/** Deals with a brick that the ball has reached. True if the brick is gone and the ball goes on. */
type HitBrick = (index: number) => boolean;

/**
 * Moves a ball for one tick, and says whether it met a side wall. It moves along one axis at a time,
 * so that two bricks hit together cannot cancel each other's bounce.
 */
export function moveBall(field: Field, ball: Ball, bricks: Bricks, hit: HitBrick): boolean {
  const hasMetWall = moveHorizontally(field, ball, bricks, hit);
  moveVertically(field, ball, bricks, hit);
  return hasMetWall;
}

function moveHorizontally(field: Field, ball: Ball, bricks: Bricks, hit: HitBrick): boolean {
  const radius = field.ballRadius;
  ball.x += ball.dx;
  if (ball.x < radius) {
    ball.x = radius;
    ball.dx = Math.abs(ball.dx);
    return true;
  }
  if (ball.x > field.width - radius) {
    ball.x = field.width - radius;
    ball.dx = -Math.abs(ball.dx);
    return true;
  }

  const index = hitUntilStopped(field, ball, bricks, hit);
  if (index === NO_BRICK) return false;
  ball.x = cellLeft(field, index) + (ball.dx > 0 ? -radius : field.brick.width + radius);
  ball.dx = -ball.dx;
  return false;
}

function moveVertically(field: Field, ball: Ball, bricks: Bricks, hit: HitBrick): void {
  const radius = field.ballRadius;
  ball.y += ball.dy;
  if (ball.y < radius) {
    ball.y = radius;
    ball.dy = Math.abs(ball.dy);
    return;
  }

  const index = hitUntilStopped(field, ball, bricks, hit);
  if (index === NO_BRICK) return;
  ball.y = cellTop(field, index) + (ball.dy > 0 ? -radius : field.brick.height + radius);
  ball.dy = -ball.dy;
}

function hitUntilStopped(field: Field, ball: Ball, bricks: Bricks, hit: HitBrick): number {
  let index = findTouchedBrick(field, ball.x, ball.y, bricks);
  while (index !== NO_BRICK && hit(index)) index = findTouchedBrick(field, ball.x, ball.y, bricks);
  return index;
}

/** The nearest brick that a ball's box overlaps. On a tie it is the first in row order. */
export function findTouchedBrick(field: Field, x: number, y: number, bricks: Bricks): number {
  const { grid, brick, ballRadius: radius } = field;
  const rowPitch = brick.height + grid.gap;
  if (y - radius >= grid.top + grid.rows * rowPitch) return NO_BRICK;

  // The ball is smaller than a brick, so it reaches at most two rows and two columns.
  const firstRow = Math.max(0, Math.floor((y - radius - grid.top) / rowPitch));
  const firstColumn = Math.max(0, Math.floor((x - radius - grid.left) / (brick.width + grid.gap)));
  let nearest = NO_BRICK;
  let nearestDistance = Infinity;

  for (let row = firstRow; row < Math.min(firstRow + 2, grid.rows); row++) {
    for (let column = firstColumn; column < Math.min(firstColumn + 2, grid.columns); column++) {
      const index = row * grid.columns + column;
      if (!bricks[index]) continue;
      const gapX = Math.abs(x - (cellLeft(field, index) + brick.width / 2));
      const gapY = Math.abs(y - (cellTop(field, index) + brick.height / 2));
      if (gapX >= brick.width / 2 + radius || gapY >= brick.height / 2 + radius) continue;

      const distance = gapX * gapX + gapY * gapY;
      if (distance < nearestDistance) {
        nearest = index;
        nearestDistance = distance;
      }
    }
  }
  return nearest;
}

/** Wholly below the field. */
export function isLost(field: Field, ball: Ball): boolean {
  return ball.y - field.ballRadius > field.height;
}
