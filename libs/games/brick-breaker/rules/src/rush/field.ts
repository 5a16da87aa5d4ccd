import type { Field } from '../field';

export const RUSH_FIELD: Field = {
  width: 480,
  height: 760,
  ballRadius: 9,
  paddle: { width: 96, height: 15, top: 680, keySpeed: 10 },
  brick: { width: 60, height: 30 },
  grid: { columns: 8, rows: 10, left: 0, top: 80, gap: 0 },
};

export const NET_Y = 716;
