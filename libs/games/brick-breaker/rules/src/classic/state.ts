import type { Ball, CommonState } from '../state';

export const MAX_LIVES = 5;

/** Classic's `combo` counts the bricks hit since the ball last touched the paddle. */
export interface BrickState extends CommonState {
  readonly ball: Ball;
  stage: number;
}
