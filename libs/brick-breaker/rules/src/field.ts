/** All lengths are in the field's units, and speeds in units a tick. */
export const FIELD = { width: 800, height: 600 } as const;
export const BALL_RADIUS = 8;
export const PADDLE = { width: 100, height: 15, top: 550, keySpeed: 8 } as const;
export const BRICK = { width: 75, height: 20 } as const;
export const GRID = { columns: 10, rows: 5, left: 16, top: 50, gap: 2 } as const;

export const COLUMN_PITCH = BRICK.width + GRID.gap;
export const ROW_PITCH = BRICK.height + GRID.gap;

/** The range of the paddle's centre. */
export const MIN_PADDLE_X = PADDLE.width / 2;
export const MAX_PADDLE_X = FIELD.width - MIN_PADDLE_X;

export function clampPaddle(x: number): number {
  return Math.min(MAX_PADDLE_X, Math.max(MIN_PADDLE_X, x));
}

/** A brick's index counts row by row from the top left. */
export function brickLeft(index: number): number {
  return GRID.left + (index % GRID.columns) * COLUMN_PITCH;
}

export function brickTop(index: number): number {
  return GRID.top + Math.floor(index / GRID.columns) * ROW_PITCH;
}
