/**
 * A mode's measurements, which let all modes share the collisions and the paddle. Lengths are in the
 * field's units, and speeds in units a tick.
 */
export interface Field extends Size {
  readonly ballRadius: number;
  readonly paddle: Size & { readonly top: number; readonly keySpeed: number };
  readonly brick: Size;
  readonly grid: {
    readonly columns: number;
    readonly rows: number;
    readonly left: number;
    readonly top: number;
    readonly gap: number;
  };
}

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A cell's index counts row by row from the top left. */
export function cellLeft({ grid, brick }: Field, index: number): number {
  return grid.left + (index % grid.columns) * (brick.width + grid.gap);
}

export function cellTop({ grid, brick }: Field, index: number): number {
  return grid.top + Math.floor(index / grid.columns) * (brick.height + grid.gap);
}

export function cellCentre(field: Field, index: number): Point {
  return {
    x: cellLeft(field, index) + field.brick.width / 2,
    y: cellTop(field, index) + field.brick.height / 2,
  };
}

/** The nearest place to `x` for the centre of a paddle that stays in the field. */
export function keepPaddleIn(field: Field, x: number, paddleWidth: number): number {
  return Math.min(field.width - paddleWidth / 2, Math.max(paddleWidth / 2, x));
}
