/** The side of the original game's board. */
export const SIZE = 4;
export const EMPTY = 0;

export type Direction = 'left' | 'right' | 'up' | 'down';

/** A square of tile values, row by row, with 0 for an empty cell. */
export type Board = number[][];

/** The same board as one list, row by row from the top left. A cell is an index into it. */
export type Cells = number[];

/** Cells in the order in which their tiles reach the wall. */
export type Line = readonly number[];

export type SlideEvent =
  | { readonly type: 'slide'; readonly from: number; readonly to: number }
  /** The tile at `from` slid into the one that has already arrived at `to`, making `value`. */
  | { readonly type: 'merge'; readonly from: number; readonly to: number; readonly value: number };

type Lines = Readonly<Record<Direction, readonly Line[]>>;

const linesByCellCount: (Lines | undefined)[] = [];

/** The lines along which this board's tiles slide, worked out once for each size. */
export function linesOf({ length }: Cells): Lines {
  return (linesByCellCount[length] ??= linesOfSize(Math.sqrt(length)));
}

function linesOfSize(size: number): Lines {
  const indices = Array.from({ length: size }, (_, index) => index);
  const rows = indices.map((row) => indices.map((column) => row * size + column));
  const columns = indices.map((column) => indices.map((row) => row * size + column));
  return {
    left: rows,
    right: rows.map((row) => [...row].reverse()),
    up: columns,
    down: columns.map((column) => [...column].reverse()),
  };
}

export const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];
