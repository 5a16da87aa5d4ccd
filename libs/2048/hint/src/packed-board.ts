import { mergeTiles, type Board, type Direction } from '@breakroom/2048/rules';

/** A cell is four bits: its tile's exponent, or 0. A row is 16, with its leftmost cell lowest. */
export const ROW_COUNT = 1 << 16;
const TOP_RANK = 15;

/** Rows 0 and 1, and rows 2 and 3, each pair in a 32-bit integer. */
export interface Packed {
  readonly upper: number;
  readonly lower: number;
}

export function ranksOf(row: number): number[] {
  return [0, 4, 8, 12].map((shift) => (row >>> shift) & 15);
}

/** A tile past 32,768 is packed as that, which makes advice worse and never illegal. */
function packRow(tiles: readonly number[]): number {
  return tiles.reduce(
    (row, tile, column) => row | (Math.min(TOP_RANK, tile && Math.log2(tile)) << (4 * column)),
    0,
  );
}

export function pack(board: Board): Packed {
  const [a = 0, b = 0, c = 0, d = 0] = board.map(packRow);
  return { upper: a | (b << 16), lower: c | (d << 16) };
}

const TO_LEFT = new Uint16Array(ROW_COUNT);
const TO_RIGHT = new Uint16Array(ROW_COUNT);
for (let row = 0; row < ROW_COUNT; row++) {
  const tiles = ranksOf(row).map((rank) => rank && 1 << rank);
  const slid = mergeTiles(tiles).row;
  TO_LEFT[row] = packRow(slid);
  TO_RIGHT[packRow(tiles.reverse())] = packRow(slid.reverse());
}

export function transpose({ upper, lower }: Packed): Packed {
  // Each 2 × 2 block is mirrored, and then the two off the diagonal change places.
  const top = mirrorBlocks(upper);
  const bottom = mirrorBlocks(lower);
  return {
    upper: (top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8),
    lower: ((top >>> 8) & 0x00ff00ff) | (bottom & 0xff00ff00),
  };
}

function mirrorBlocks(rows: number): number {
  return (rows & 0xf0f00f0f) | ((rows & 0x0000f0f0) << 12) | ((rows >>> 12) & 0x0000f0f0);
}

export function slidePacked(board: Packed, direction: Direction): Packed {
  const table = direction === 'left' || direction === 'up' ? TO_LEFT : TO_RIGHT;
  const isVertical = direction === 'up' || direction === 'down';
  const { upper, lower } = isVertical ? transpose(board) : board;
  const slid = { upper: slidePair(upper, table), lower: slidePair(lower, table) };
  return isVertical ? transpose(slid) : slid;
}

function slidePair(rows: number, table: Uint16Array): number {
  return (table[rows & 0xffff] ?? 0) | ((table[rows >>> 16] ?? 0) << 16);
}
