import type { Board, Direction } from '@breakroom/2048/rules';
import { CELL_BITS, CELL_MASK, LineTables, packLine } from './lines';
import type { SearchBoard } from './search-board';

const LINE_BITS = 16;
const LINE_MASK = 0xffff;

// Filled at the first use, so that the search need not ask whether it has met a line before.
const TO_START = new Uint16Array(LINE_MASK + 1);
const TO_END = new Uint16Array(LINE_MASK + 1);
const VALUES = new Int32Array(LINE_MASK + 1);

function fillTables(): void {
  const tables = LineTables.of(4);
  for (let line = 0; line <= LINE_MASK; line++) {
    const mirrored = mirror(line);
    TO_START[line] = tables.slideToStart(line);
    TO_END[mirrored] = mirror(tables.slideToStart(line));
    VALUES[line] = tables.appraise(Math.min(line, mirrored));
  }
}

function mirror(line: number): number {
  return ((line & 0xf) << 12) | ((line & 0xf0) << 4) | ((line >>> 4) & 0xf0) | (line >>> 12);
}

/** A 4×4 board in two integers of two rows each, which slides with no loops. */
export class Bitboard implements SearchBoard {
  upperKey = 0;
  lowerKey = 0;

  static from(board: Board): Bitboard {
    if (!VALUES[0]) fillTables();
    const [first = 0, second = 0, third = 0, fourth = 0] = board.map(packLine);
    const packed = new Bitboard();
    packed.upperKey = first | (second << LINE_BITS);
    packed.lowerKey = third | (fourth << LINE_BITS);
    return packed;
  }

  slideInto(result: Bitboard, direction: Direction): boolean {
    const { upperKey: upper, lowerKey: lower } = this;
    const slides = direction === 'left' || direction === 'up' ? TO_START : TO_END;
    if (direction === 'left' || direction === 'right') {
      result.upperKey = slidePair(upper, slides);
      result.lowerKey = slidePair(lower, slides);
    } else {
      const left = slidePair(firstCrossLines(upper, lower), slides);
      const right = slidePair(lastCrossLines(upper, lower), slides);
      result.upperKey = firstCrossLines(left, right);
      result.lowerKey = lastCrossLines(left, right);
    }
    return result.upperKey !== upper || result.lowerKey !== lower;
  }

  isEmpty(row: number, column: number): boolean {
    return (((row < 2 ? this.upperKey : this.lowerKey) >> shiftOf(row, column)) & CELL_MASK) === 0;
  }

  toggle(row: number, column: number, rank: number): void {
    if (row < 2) this.upperKey ^= rank << shiftOf(row, column);
    else this.lowerKey ^= rank << shiftOf(row, column);
  }

  countGaps(): number {
    return countGapsIn(this.upperKey) + countGapsIn(this.lowerKey);
  }

  appraise(): number {
    return appraiseLines(this.upperKey, this.lowerKey);
  }

  /** Most of the search's time is spent here. A board is worth the same with its axes swapped. */
  appraiseBestMove(floor: number): number {
    const { upperKey: upper, lowerKey: lower } = this;
    const sideways = appraiseBestSlide(upper, lower, floor);
    return appraiseBestSlide(firstCrossLines(upper, lower), lastCrossLines(upper, lower), sideways);
  }
}

function appraiseBestSlide(first: number, last: number, floor: number): number {
  let best = floor;
  for (let side = 0; side < 2; side++) {
    const slides = side === 0 ? TO_START : TO_END;
    const slidFirst = slidePair(first, slides);
    const slidLast = slidePair(last, slides);
    if (slidFirst !== first || slidLast !== last)
      best = Math.max(best, appraiseLines(slidFirst, slidLast));
  }
  return best;
}

function countGapsIn(pair: number): number {
  const gapFlags = ~(pair | (pair >>> 1) | (pair >>> 2) | (pair >>> 3)) & 0x11111111;
  // The product's highest cell is the sum of all eight.
  return Math.imul(gapFlags, 0x11111111) >>> 28;
}

function appraiseLines(first: number, last: number): number {
  return (
    appraisePair(first) +
    appraisePair(last) +
    appraisePair(firstCrossLines(first, last)) +
    appraisePair(lastCrossLines(first, last))
  );
}

function shiftOf(row: number, column: number): number {
  return LINE_BITS * (row & 1) + CELL_BITS * column;
}

function appraisePair(pair: number): number {
  return (VALUES[pair & LINE_MASK] ?? 0) + (VALUES[pair >>> LINE_BITS] ?? 0);
}

function slidePair(pair: number, slides: Uint16Array): number {
  return (slides[pair & LINE_MASK] ?? 0) | ((slides[pair >>> LINE_BITS] ?? 0) << LINE_BITS);
}

/** Given the four rows, the first two columns; given the columns, the first two rows. */
function firstCrossLines(first: number, last: number): number {
  return transposeQuarters((first & 0x00ff00ff) | ((last & 0x00ff00ff) << 8));
}

function lastCrossLines(first: number, last: number): number {
  return transposeQuarters(((first >>> 8) & 0x00ff00ff) | (last & 0xff00ff00));
}

/** Mirrors each 2×2 square in a pair of lines about its diagonal. */
function transposeQuarters(pair: number): number {
  return (pair & 0xf0f00f0f) | ((pair & 0x0000f0f0) << 12) | ((pair >>> 12) & 0x0000f0f0);
}
