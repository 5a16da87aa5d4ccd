import type { Random } from '@breakroom/engine';

export const STARTING_LIVES = 3;
export const MAX_LIVES = 5;

export type BrickType = 'normal' | 'hard' | 'special';

export interface Brick {
  readonly type: BrickType;
  isCracked: boolean;
}

export interface Ball {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

export interface BrickState {
  readonly random: Random;
  readonly ball: Ball;
  /** In `serve` the ball rides the paddle. In `clear` nothing moves until the next launch. */
  phase: 'serve' | 'flight' | 'clear' | 'over';
  /** One place for each cell of the grid. */
  bricks: (Brick | null)[];
  paddleX: number;
  stage: number;
  score: number;
  lives: number;
  /** Bricks hit since the ball last touched the paddle. */
  combo: number;
  ticks: number;
}

export type BrickEvent =
  /** `points` is 0 unless the brick was destroyed. */
  | {
      readonly type: 'brick';
      readonly index: number;
      readonly brick: BrickType;
      readonly points: number;
    }
  | { readonly type: 'paddle' | 'life-lost' | 'clear' };
