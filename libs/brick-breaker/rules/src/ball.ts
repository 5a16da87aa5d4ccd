import { nextInt, type Emit } from '@breakroom/engine';
import { NO_BRICK, findTouchedBrick, hitBrick } from './bricks';
import { BALL_RADIUS, BRICK, FIELD, PADDLE, brickLeft, brickTop } from './field';
import { speedOf } from './stages';
import type { BrickEvent, BrickState } from './state';

const RADIANS_PER_DEGREE = 3.141592653589793 / 180;
/** Angles are in degrees from straight up, and positive to the right. */
const EDGE_ANGLE = 60;
const MIN_SERVE_ANGLE = 10;
const MAX_SERVE_ANGLE = 35;
const RESTING_Y = PADDLE.top - BALL_RADIUS;

export function restOnPaddle({ ball, paddleX }: BrickState): void {
  ball.x = paddleX;
  ball.y = RESTING_Y;
  ball.dx = 0;
  ball.dy = 0;
}

export function serve(state: BrickState): void {
  const side = nextInt(state.random, 2) === 0 ? -1 : 1;
  const angle = MIN_SERVE_ANGLE + nextInt(state.random, MAX_SERVE_ANGLE - MIN_SERVE_ANGLE + 1);
  sendUp(state, side * angle);
}

/**
 * Moves the ball for one tick, and says whether it hit a brick. It moves along one axis at a time,
 * so that two bricks hit together cannot cancel each other's bounce.
 */
export function fly(state: BrickState, emit?: Emit<BrickEvent>): boolean {
  const hitAcross = moveAcross(state, emit);
  const hitUpright = moveUpright(state, emit);
  bounceOffPaddle(state, emit);
  return hitAcross || hitUpright;
}

function moveAcross(state: BrickState, emit?: Emit<BrickEvent>): boolean {
  const { ball } = state;
  ball.x += ball.dx;
  if (ball.x < BALL_RADIUS) {
    ball.x = BALL_RADIUS;
    ball.dx = Math.abs(ball.dx);
    return false;
  }
  if (ball.x > FIELD.width - BALL_RADIUS) {
    ball.x = FIELD.width - BALL_RADIUS;
    ball.dx = -Math.abs(ball.dx);
    return false;
  }

  const index = findTouchedBrick(state);
  if (index === NO_BRICK) return false;
  ball.x = brickLeft(index) + (ball.dx > 0 ? -BALL_RADIUS : BRICK.width + BALL_RADIUS);
  ball.dx = -ball.dx;
  hitBrick(state, index, emit);
  return true;
}

function moveUpright(state: BrickState, emit?: Emit<BrickEvent>): boolean {
  const { ball } = state;
  ball.y += ball.dy;
  if (ball.y < BALL_RADIUS) {
    ball.y = BALL_RADIUS;
    ball.dy = Math.abs(ball.dy);
    return false;
  }

  const index = findTouchedBrick(state);
  if (index === NO_BRICK) return false;
  ball.y = brickTop(index) + (ball.dy > 0 ? -BALL_RADIUS : BRICK.height + BALL_RADIUS);
  ball.dy = -ball.dy;
  hitBrick(state, index, emit);
  return true;
}

/** Only a falling ball bounces, so one that the paddle has slid into does so once. */
function bounceOffPaddle(state: BrickState, emit?: Emit<BrickEvent>): void {
  const { ball } = state;
  const offset = ball.x - state.paddleX;
  const isLevel = ball.y > RESTING_Y && ball.y - BALL_RADIUS < PADDLE.top + PADDLE.height;
  if (ball.dy <= 0 || !isLevel || Math.abs(offset) >= PADDLE.width / 2 + BALL_RADIUS) return;

  const cameFromAbove = ball.y - ball.dy <= RESTING_Y;
  if (cameFromAbove) ball.y = RESTING_Y;
  sendUp(state, EDGE_ANGLE * Math.max(-1, Math.min(1, offset / (PADDLE.width / 2))));
  state.combo = 0;
  emit?.({ type: 'paddle' });
}

function sendUp({ ball, stage }: BrickState, degrees: number): void {
  const across = sine(degrees * RADIANS_PER_DEGREE);
  ball.dx = speedOf(stage) * across;
  ball.dy = -speedOf(stage) * Math.sqrt(1 - across * across);
}

/** `Math.sin` differs between engines. Up to 60° this series is within 0.0000001 of it. */
function sine(radians: number): number {
  const square = radians * radians;
  return (
    radians * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - square / 72))))
  );
}
