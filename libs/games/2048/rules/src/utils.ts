import type { Board, Direction } from './board';
import { canSlideAnywhere, slide, slideLine } from './slide';

/** The board after a move, with no new tile. The argument is left as it was. */
export function slideBoard(board: Board, direction: Direction): Board {
  const cells = board.flat();
  slide(cells, direction);
  return rowsOf({ cells, size: board.length });
}

export function rowsOf({ cells, size }: { cells: readonly number[]; size: number }): Board {
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

/** One row after a move to the left, and the points that its merges earn. */
export function mergeTiles(row: readonly number[]): { row: number[]; score: number } {
  const cells = [...row];
  return { row: cells, score: slideLine(cells, [...row.keys()]) };
}

/**
 * Whether a move in any direction would change the board.
 * @public The specification names it.
 */
export function canMove(board: Board): boolean {
  return canSlideAnywhere(board.flat());
}
