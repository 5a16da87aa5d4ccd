import { DIRECTIONS, slideBoard, type Board, type Direction } from '@breakroom/2048/rules';
import { LOST } from './appraisal';
import { PackedBoard } from './packed-board';

const CHANCE_OF_A_TWO = 0.9;

interface Effort {
  /** How many new tiles ahead to look. */
  readonly depth: number;
  /** A future less likely than this is appraised as it stands. */
  readonly negligibleChance: number;
}

const USUAL_EFFORT: Effort = { depth: 3, negligibleChance: 0.015 };
/** A small board has few futures, and one slip ends its game. */
const EFFORT_AT_3X3: Effort = { depth: 5, negligibleChance: 0.005 };

/**
 * The move with the best expected outcome, or undefined if there is none. It is given the tiles
 * alone, and so cannot know where the next one will come.
 */
export function suggestMove(board: Board): Direction | undefined {
  const search = new Search(board.length, board.length === 3 ? EFFORT_AT_3X3 : USUAL_EFFORT);
  let best: { direction: Direction; value: number } | undefined;
  for (const direction of DIRECTIONS) {
    const slid = slideBoard(board, direction);
    if (slid.join() === board.join()) continue;
    const value = search.expectedValue(PackedBoard.from(slid));
    if (!best || value > best.value) best = { direction, value };
  }
  return best?.direction;
}

/** Expectimax: the mean over the tiles that may come, and the best of the moves that may follow. */
class Search {
  /** One for each level, to be written over. */
  private readonly boards: PackedBoard[];
  /** Many futures lead to the same board, so each is searched once at each level. */
  private readonly known = new Map<string, { value: number; chance: number }>();

  constructor(
    private readonly size: number,
    private readonly effort: Effort,
  ) {
    this.boards = Array.from({ length: effort.depth }, () => new PackedBoard(size));
  }

  expectedValue(board: PackedBoard, level = 0, chance = 1): number {
    const next = this.boards[level];
    if (!next || chance < this.effort.negligibleChance) return board.appraise();
    const key = `${level}:${board.rows.join()}`;
    const known = this.known.get(key);
    // A less likely future was searched less deeply, so its value is not good enough here.
    if (known && known.chance >= chance) return known.value;
    const value = this.meanValue(board, next, level, chance);
    this.known.set(key, { value, chance });
    return value;
  }

  private meanValue(board: PackedBoard, next: PackedBoard, level: number, chance: number): number {
    const gaps = board.countGaps();
    let mean = 0;
    for (let row = 0; row < this.size; row++) {
      for (let column = 0; column < this.size; column++) {
        if (!board.isEmpty(row, column)) continue;
        for (let rank = 1; rank <= 2; rank++) {
          const share = (rank === 1 ? CHANCE_OF_A_TWO : 1 - CHANCE_OF_A_TWO) / gaps;
          board.toggle(row, column, rank);
          mean += share * this.bestValue(board, next, level + 1, chance * share);
          board.toggle(row, column, rank);
        }
      }
    }
    return mean;
  }

  private bestValue(board: PackedBoard, next: PackedBoard, level: number, chance: number): number {
    let best = LOST;
    for (const direction of DIRECTIONS) {
      if (board.slideInto(next, direction))
        best = Math.max(best, this.expectedValue(next, level, chance));
    }
    return best;
  }
}
