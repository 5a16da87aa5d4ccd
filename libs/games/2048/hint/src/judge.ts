import type { Board, Direction } from '@breakroom/2048/rules';
import { appraiseTidyBoard, zigzagPenalty } from './appraisal';
import { CELL_MASK, rankOf } from './lines';
import { valueMoves } from './search';

/** Keeps the small tiles of an opening, where little can go wrong, from swinging the health. */
const LEAST_STAKE = 150_000;

export interface Judgement {
  readonly played: Direction;
  /** The move played, if none was better. */
  readonly best: Direction;
  /** The board's outlook with the best move: near 1 if it is tidy and safe, near 0 if it is lost. */
  readonly health: number;
  /** How much of that health the move played gave away. */
  readonly cost: number;
}

/** Judges a choice on the board as the player saw it, so that the tile that came plays no part. */
export function judgeMove(board: Board, played: Direction): Judgement {
  const values = valueMoves(board);
  const [best] = values;
  const chosen = values.find(({ direction }) => direction === played);
  if (!best || !chosen) throw new Error(`Nothing can move ${played}.`);

  const health = healthOf(board, best.value);
  return {
    played,
    best: chosen.value === best.value ? played : best.direction,
    health,
    cost: health - healthOf(board, chosen.value),
  };
}

/** A value's scale grows with the tiles, so it is measured against the largest being out of place. */
function healthOf(board: Board, value: number): number {
  const tiles = board.flat().map((tile) => Math.min(tile, 1 << CELL_MASK));
  const tileSum = tiles.reduce((sum, tile) => sum + tile);
  const stake = LEAST_STAKE + zigzagPenalty(rankOf(Math.max(...tiles))) / 2;
  const shortfall = appraiseTidyBoard(board.length, tileSum) - value;
  return Math.min(1, Math.exp(-shortfall / stake));
}
