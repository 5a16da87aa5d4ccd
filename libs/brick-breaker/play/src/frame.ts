import type { BrickEvent, BrickState } from '@breakroom/brick-breaker/rules';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One picture's worth: the state, with the ball and the paddle placed between two ticks. */
export interface Frame {
  readonly state: BrickState;
  /** What has happened since the frame before. */
  readonly events: readonly BrickEvent[];
  readonly ball: Point;
  readonly paddleX: number;
  /** Whether another frame follows at once. */
  readonly isMoving: boolean;
}

/** What the page shows as text. It changes far less often than the frame. */
export type Hud = Pick<BrickState, 'phase' | 'score' | 'lives' | 'stage' | 'combo'>;

export function hudOf({ phase, score, lives, stage, combo }: BrickState): Hud {
  return { phase, score, lives, stage, combo };
}

export function isSameHud(a: Hud, b: Hud): boolean {
  return (Object.keys(a) as (keyof Hud)[]).every((key) => a[key] === b[key]);
}
