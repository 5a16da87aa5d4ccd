export const SIZE = 4;
export const EMPTY = 0;

export type Direction = 'left' | 'right' | 'up' | 'down';

/** Four rows of four tile values, with 0 for an empty cell. */
export type Board = number[][];

/** The same board as one list, row by row from the top left. A cell is an index into it. */
export type Cells = number[];

/** Cells in the order in which their tiles reach the wall. */
export type Line = readonly number[];

export type SlideEvent =
  | { readonly type: 'slide'; readonly from: number; readonly to: number }
  /** The tile at `from` slid into the one that has already arrived at `to`, making `value`. */
  | { readonly type: 'merge'; readonly from: number; readonly to: number; readonly value: number };

function linesOf(cellAt: (line: number, distanceFromWall: number) => number): Line[] {
  const indices = Array.from({ length: SIZE }, (_, index) => index);
  return indices.map((line) => indices.map((distance) => cellAt(line, distance)));
}

export const LINES: Readonly<Record<Direction, readonly Line[]>> = {
  left: linesOf((row, distance) => row * SIZE + distance),
  right: linesOf((row, distance) => row * SIZE + (SIZE - 1 - distance)),
  up: linesOf((column, distance) => distance * SIZE + column),
  down: linesOf((column, distance) => (SIZE - 1 - distance) * SIZE + column),
};

export const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];
