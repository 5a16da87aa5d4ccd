import { nextInt, type Random } from '@breakroom/engine';
import type { Field } from './field';
import type { Ball } from './state';

const RADIANS_PER_DEGREE = 3.141592653589793 / 180;
/** Angles are in degrees from straight up, and positive to the right. */
const EDGE_ANGLE = 60;
const MIN_SERVE_ANGLE = 10;
const MAX_SERVE_ANGLE = 35;

export function restOnPaddle(field: Field, ball: Ball, x: number): void {
  ball.x = x;
  ball.y = field.paddle.top - field.ballRadius;
  ball.dx = 0;
  ball.dy = 0;
}

export function serveAngle(random: Random): number {
  const side = nextInt(random, 2) === 0 ? -1 : 1;
  return side * (MIN_SERVE_ANGLE + nextInt(random, MAX_SERVE_ANGLE - MIN_SERVE_ANGLE + 1));
}

/** Only a falling ball lands, so one that the paddle has slid into does so once. */
export function landOnPaddle(field: Field, ball: Ball, paddleX: number, width: number): boolean {
  const { paddle, ballRadius: radius } = field;
  const restingY = paddle.top - radius;
  const isLevel = ball.y > restingY && ball.y - radius < paddle.top + paddle.height;
  if (ball.dy <= 0 || !isLevel || Math.abs(ball.x - paddleX) >= width / 2 + radius) return false;

  const cameFromAbove = ball.y - ball.dy <= restingY;
  if (cameFromAbove) ball.y = restingY;
  return true;
}

/** Straight up from the paddle's centre, and rising evenly towards its ends. */
export function returnAngle(ball: Ball, paddleX: number, width: number): number {
  return EDGE_ANGLE * Math.max(-1, Math.min(1, (ball.x - paddleX) / (width / 2)));
}

export function sendUp(ball: Ball, degrees: number, speed: number): void {
  const across = sine(degrees * RADIANS_PER_DEGREE);
  ball.dx = speed * across;
  ball.dy = -speed * Math.sqrt(1 - across * across);
}

/** `Math.sin` differs between engines. Up to 60° this series is within 0.0000001 of it. */
function sine(radians: number): number {
  const square = radians * radians;
  return (
    radians * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - square / 72))))
  );
}
