import { DIRECTIONS, slideBoard, type Board, type Direction } from '@breakroom/2048/rules';
import { LOST, appraise } from './appraisal';
import { pack, slidePacked, type Packed } from './packed-board';

const CHANCE_OF_A_TWO = 0.9;
/** A future less likely than this is appraised as it stands. */
const NEGLIGIBLE_CHANCE = 0.015;
/** How many new tiles ahead to look. */
const DEPTH = 3;

/**
 * The move with the best expected outcome, or undefined if there is none. It is given the tiles
 * alone, and so cannot know where the next one will come.
 */
export function suggestMove(board: Board): Direction | undefined {
  let best: { direction: Direction; value: number } | undefined;
  for (const direction of DIRECTIONS) {
    const slid = slideBoard(board, direction);
    if (slid.join() === board.join()) continue;
    const value = expectedValue(pack(slid), DEPTH, 1);
    if (!best || value > best.value) best = { direction, value };
  }
  return best?.direction;
}

/** The mean over every tile that may come next. */
function expectedValue(board: Packed, depth: number, chance: number): number {
  if (depth === 0 || chance < NEGLIGIBLE_CHANCE) return appraise(board);
  const gaps = gapsOf(board);
  const each = chance / gaps.length;
  let sum = 0;
  for (const cell of gaps) {
    const two = bestValue(withTile(board, cell, 1), depth, each * CHANCE_OF_A_TWO);
    const four = bestValue(withTile(board, cell, 2), depth, each * (1 - CHANCE_OF_A_TWO));
    sum += two * CHANCE_OF_A_TWO + four * (1 - CHANCE_OF_A_TWO);
  }
  return sum / gaps.length;
}

function bestValue(board: Packed, depth: number, chance: number): number {
  let best = LOST;
  for (const direction of DIRECTIONS) {
    const slid = slidePacked(board, direction);
    if (slid.upper === board.upper && slid.lower === board.lower) continue;
    best = Math.max(best, expectedValue(slid, depth - 1, chance));
  }
  return best;
}

function gapsOf({ upper, lower }: Packed): number[] {
  const gaps = [];
  for (let cell = 0; cell < 8; cell++) {
    if (((upper >>> (4 * cell)) & 15) === 0) gaps.push(cell);
    if (((lower >>> (4 * cell)) & 15) === 0) gaps.push(cell + 8);
  }
  return gaps;
}

function withTile({ upper, lower }: Packed, cell: number, rank: number): Packed {
  const tile = rank << (4 * (cell % 8));
  return cell < 8 ? { upper: upper | tile, lower } : { upper, lower: lower | tile };
}
