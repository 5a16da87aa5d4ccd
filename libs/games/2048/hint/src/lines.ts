import { mergeTiles } from '@breakroom/2048/rules';
import { appraiseLine } from './appraisal';

/** A cell is four bits: its tile's exponent, or 0. A line's first cell is its lowest. */
export const CELL_BITS = 4;
export const CELL_MASK = 15;

export const rankOf = (tile: number): number => tile && 31 - Math.clz32(tile);

/** A tile past 32,768 is packed as that, which makes advice worse and never illegal. */
export function packLine(tiles: readonly number[]): number {
  return tiles.reduce(
    (line, tile, cell) => line | (Math.min(CELL_MASK, rankOf(tile)) << (CELL_BITS * cell)),
    0,
  );
}

/**
 * What becomes of each packed row or column of one size, and what it is worth. A 5×5 board has a
 * million possible lines and meets few of them, so each is worked out when first needed.
 */
export class LineTables {
  private static readonly bySize: LineTables[] = [];
  private readonly toStart: Int32Array;
  private readonly toEnd: Int32Array;
  private readonly values: Int32Array;

  static of(size: number): LineTables {
    return (this.bySize[size] ??= new LineTables(size));
  }

  private constructor(private readonly size: number) {
    const count = 1 << (CELL_BITS * size);
    this.toStart = new Int32Array(count);
    this.toEnd = new Int32Array(count);
    this.values = new Int32Array(count);
  }

  slideToStart(line: number): number {
    return line && (this.toStart[line] ||= packLine(mergeTiles(this.tilesOf(line)).row));
  }

  slideToEnd(line: number): number {
    return (
      line &&
      (this.toEnd[line] ||= packLine(mergeTiles(this.tilesOf(line).reverse()).row.reverse()))
    );
  }

  appraise(line: number): number {
    return (this.values[line] ||= appraiseLine(this.ranksOf(line)));
  }

  private ranksOf(line: number): number[] {
    const ranks = [];
    for (let cell = 0; cell < this.size; cell++)
      ranks.push((line >>> (CELL_BITS * cell)) & CELL_MASK);
    return ranks;
  }

  private tilesOf(line: number): number[] {
    return this.ranksOf(line).map((rank) => rank && 1 << rank);
  }
}
