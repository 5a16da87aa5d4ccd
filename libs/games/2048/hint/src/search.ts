import { DIRECTIONS, slideBoard, type Board, type Direction } from '@breakroom/2048/rules';
import { Bitboard } from './bitboard';
import { Expectimax } from './expectimax';
import { PackedBoard } from './packed-board';
import type { SearchBoard } from './search-board';

const MIN_DEPTH = 2;
const MAX_DEPTH = 12;
/** How much worse the end of the game is than the worst move on offer looks. */
const LOSS_PENALTY = 1_500_000;

export interface MoveValue {
  readonly direction: Direction;
  readonly value: number;
}

/**
 * Each legal move's expected outcome, best first. It is given the tiles alone, and so cannot know
 * where the next one will come.
 */
export function valueMoves(board: Board): MoveValue[] {
  const size = board.length;
  const moves = DIRECTIONS.map((direction) => ({
    direction,
    slid: slideBoard(board, direction),
  })).filter(({ slid }) => slid.join() !== board.join());
  if (moves.length === 0) return [];

  const boards = moves.map(({ slid }) => (size === 4 ? Bitboard : PackedBoard).from(slid));
  const lostValue = Math.min(...boards.map((slid) => slid.appraise())) - LOSS_PENALTY;
  const search = new Expectimax<SearchBoard>(size, lostValue, MAX_DEPTH, () =>
    size === 4 ? new Bitboard() : new PackedBoard(size),
  );
  const enoughWork = enoughWorkFor(board);
  let values: number[] = [];
  for (let depth = MIN_DEPTH; depth <= MAX_DEPTH && search.work < enoughWork; depth++)
    values = search.valuesOf(boards, depth);

  return moves
    .map(({ direction }, index) => ({ direction, value: values[index] ?? lostValue }))
    .sort((a, b) => b.value - a.value);
}

/** The move with the best expected outcome, or undefined if there is none. */
export function suggestMove(board: Board): Direction | undefined {
  return valueMoves(board)[0]?.direction;
}

/** The search deepens until it has tried this many tiles. With no clock, every device agrees. */
function enoughWorkFor(board: Board): number {
  if (board.length === 3) return 2000;
  if (board.length >= 5) return 600;
  // Games are lost when many different tiles take up the room, so the time goes to those boards.
  const kinds = new Set(board.flat().filter((tile) => tile > 0)).size;
  return 32 * 2 ** Math.max(5, Math.min(9, kinds));
}
