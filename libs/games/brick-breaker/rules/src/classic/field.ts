import { keepPaddleIn, type Field } from '../field';

export const PADDLE = { width: 100, height: 15, top: 550, keySpeed: 8 } as const;
export const BRICK = { width: 75, height: 20 } as const;
export const GRID = { columns: 10, rows: 5, left: 16, top: 50, gap: 2 } as const;

export const CLASSIC_FIELD: Field = {
  width: 800,
  height: 600,
  ballRadius: 8,
  paddle: PADDLE,
  brick: BRICK,
  grid: GRID,
};

export function clampPaddle(x: number): number {
  return keepPaddleIn(CLASSIC_FIELD, x, PADDLE.width);
}
