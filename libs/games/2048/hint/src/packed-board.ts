import { DIRECTIONS, type Board, type Direction } from '@breakroom/2048/rules';
import { CELL_BITS, CELL_MASK, LineTables, packLine } from './lines';
import type { SearchBoard } from './search-board';

/** A board as packed lines. Their tables take 13 MB at 5×5, and would take 200 MB at 6×6. */
export class PackedBoard implements SearchBoard {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  private readonly tables: LineTables;
  private scratch: PackedBoard | undefined;

  constructor(readonly size: number) {
    this.rows = new Int32Array(size);
    this.columns = new Int32Array(size);
    this.tables = LineTables.of(size);
  }

  static from(board: Board): PackedBoard {
    const packed = new PackedBoard(board.length);
    packed.rows.set(board.map(packLine));
    transpose(packed.rows, packed.columns);
    return packed;
  }

  get upperKey(): number {
    return hash(this.rows);
  }

  get lowerKey(): number {
    return hash(this.columns);
  }

  slideInto(result: PackedBoard, direction: Direction): boolean {
    const isHorizontal = direction === 'left' || direction === 'right';
    const isToStart = direction === 'left' || direction === 'up';
    const before = isHorizontal ? this.rows : this.columns;
    const after = isHorizontal ? result.rows : result.columns;
    let hasMoved = false;
    for (let index = 0; index < this.size; index++) {
      const line = before[index] ?? 0;
      const slid = isToStart ? this.tables.slideToStart(line) : this.tables.slideToEnd(line);
      after[index] = slid;
      hasMoved ||= slid !== line;
    }
    if (hasMoved) transpose(after, isHorizontal ? result.columns : result.rows);
    return hasMoved;
  }

  isEmpty(row: number, column: number): boolean {
    return (((this.rows[row] ?? 0) >>> (CELL_BITS * column)) & CELL_MASK) === 0;
  }

  countGaps(): number {
    let count = 0;
    for (let row = 0; row < this.size; row++)
      for (let column = 0; column < this.size; column++) if (this.isEmpty(row, column)) count++;
    return count;
  }

  toggle(row: number, column: number, rank: number): void {
    this.rows[row] = (this.rows[row] ?? 0) ^ (rank << (CELL_BITS * column));
    this.columns[column] = (this.columns[column] ?? 0) ^ (rank << (CELL_BITS * row));
  }

  appraise(): number {
    const { rows, columns, tables } = this;
    let sum = 0;
    for (let index = 0; index < this.size; index++)
      sum += tables.appraise(rows[index] ?? 0) + tables.appraise(columns[index] ?? 0);
    return sum;
  }

  appraiseBestMove(floor: number): number {
    const slid = (this.scratch ??= new PackedBoard(this.size));
    let best = floor;
    for (const direction of DIRECTIONS)
      if (this.slideInto(slid, direction)) best = Math.max(best, slid.appraise());
    return best;
  }
}

function transpose(lines: Int32Array, crossLines: Int32Array): void {
  for (let cell = 0; cell < lines.length; cell++) {
    let cross = 0;
    for (let index = 0; index < lines.length; index++)
      cross |= (((lines[index] ?? 0) >>> (CELL_BITS * cell)) & CELL_MASK) << (CELL_BITS * index);
    crossLines[cell] = cross;
  }
}

function hash(lines: Int32Array): number {
  let mixed = 0;
  for (const line of lines) mixed = Math.imul(mixed ^ (mixed >>> 15) ^ line, 0x9e3779b1);
  return mixed;
}
