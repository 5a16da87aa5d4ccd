import { DIRECTIONS } from '@breakroom/2048/rules';
import { KnownValues } from './known-values';
import type { SearchBoard } from './search-board';

const CHANCE_OF_A_FOUR = 0.1;
/** A move that looks this much worse than another has turned out is not searched. */
const HOPELESS_MARGIN = 300_000;
const known = new KnownValues();

/**
 * The mean over the tiles that may come, and the best of the moves that may follow. A new 2 takes
 * one step of the depth and a 4 takes two. A board's tiles then say how much depth is left, so each
 * board is searched once, however it is reached. One search runs at a time.
 */
export class Expectimax<Packed extends SearchBoard> {
  /** How many new tiles it has tried. */
  work = 0;
  /** One for each move at each depth, to be written over. */
  private readonly boards: Packed[];
  private readonly appraisals: Int32Array;

  constructor(
    private readonly size: number,
    private readonly lostValue: number,
    maxDepth: number,
    createBoard: () => Packed,
  ) {
    this.boards = Array.from({ length: (maxDepth + 1) * DIRECTIONS.length }, createBoard);
    this.appraisals = new Int32Array(this.boards.length);
  }

  /** The boards are those after each move from one position, and before the new tile. */
  valuesOf(boards: readonly Packed[], depth: number): number[] {
    known.clear();
    return boards.map((board) => this.meanValue(board, depth));
  }

  private meanValue(board: Packed, depth: number): number {
    const knownValue = known.get(board);
    if (knownValue !== undefined) return knownValue;
    const gaps = board.countGaps();
    // Near the horizon a 4 is rare enough to leave out, unless it could end the game.
    const chanceOfAFour = depth <= 2 && gaps > 2 ? 0 : CHANCE_OF_A_FOUR;
    let sum = 0;
    for (let row = 0; row < this.size; row++) {
      for (let column = 0; column < this.size; column++) {
        if (!board.isEmpty(row, column)) continue;
        for (let rank = chanceOfAFour ? 2 : 1; rank > 0; rank--) {
          board.toggle(row, column, rank);
          const value =
            depth > rank
              ? this.bestValue(board, depth - rank)
              : board.appraiseBestMove(this.lostValue);
          sum += value * (rank === 2 ? chanceOfAFour : 1 - chanceOfAFour);
          board.toggle(row, column, rank);
          this.work++;
        }
      }
    }
    const mean = Math.round(sum / gaps);
    known.set(board, mean);
    return mean;
  }

  /** The best-looking move goes first, so that hopeless ones can be skipped. */
  private bestValue(board: Packed, depth: number): number {
    const { boards, appraisals } = this;
    const first = depth * DIRECTIONS.length;
    let end = first;
    let favourite = first;
    for (const direction of DIRECTIONS) {
      const slid = boards[end];
      if (!slid || !board.slideInto(slid, direction)) continue;
      appraisals[end] = slid.appraise();
      if ((appraisals[end] ?? 0) > (appraisals[favourite] ?? 0)) favourite = end;
      end++;
    }
    let best = this.lostValue;
    for (let turn = 0; turn < end - first; turn++) {
      const index = first + ((favourite - first + turn) % (end - first));
      const slid = boards[index];
      if (slid && (turn === 0 || (appraisals[index] ?? 0) + HOPELESS_MARGIN > best))
        best = Math.max(best, this.meanValue(slid, depth));
    }
    return best;
  }
}
