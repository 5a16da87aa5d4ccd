import type { Direction } from '@breakroom/2048/rules';

/** A board that the search changes in place, so that it makes no garbage. */
export interface SearchBoard {
  /** Two 32-bit numbers that together tell this board from others of its size. */
  readonly upperKey: number;
  readonly lowerKey: number;

  /** Writes the board after a move into `result`. False, with `result` unusable, if nothing moves. */
  slideInto(result: this, direction: Direction): boolean;
  isEmpty(row: number, column: number): boolean;
  /** Puts a tile in an empty cell, or takes the same tile out again. */
  toggle(row: number, column: number, rank: number): void;
  appraise(): number;
  /** The highest appraisal after one more move, and at least `floor`. */
  appraiseBestMove(floor: number): number;
  countGaps(): number;
}
