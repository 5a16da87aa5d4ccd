import type { Random } from '@breakroom/engine';
import type { Point } from './field';

export const TICKS_PER_SECOND = 60;
export const STARTING_LIVES = 3;

export type BrickType = 'normal' | 'hard' | 'special';

export const POINTS: Readonly<Record<BrickType, number>> = { normal: 10, hard: 25, special: 50 };
/** How a wall is drawn as text. Any other character is an empty cell. */
export const TYPE_OF_LETTER: Readonly<Record<string, BrickType>> = {
  n: 'normal',
  H: 'hard',
  S: 'special',
};

export interface Brick {
  readonly type: BrickType;
  isCracked: boolean;
}

export interface Ball extends Point {
  dx: number;
  dy: number;
}

/** What the state of every mode has. */
export interface CommonState {
  readonly random: Random;
  /** In `serve` the ball rides the paddle. In `clear` nothing moves until the player goes on. */
  phase: 'serve' | 'flight' | 'clear' | 'over';
  /** One place for each cell of the grid. */
  bricks: (Brick | null)[];
  paddleX: number;
  score: number;
  lives: number;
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
