import type { Random } from '@breakroom/engine';
import { STARTER_DECK, deckFault, type Card } from './deck';
import type { Difficulty } from './difficulties';
import { MAX_LEVEL, MOVE_IDS, drawMove, type MoveId } from './moves';

export const DRAW_COST = 30;
/** In spare copies, so that the last copy of a move is never lost. */
export const UPGRADE_COST = 5;

export interface OwnedMove {
  readonly copies: number;
  readonly level: number;
}

/** A battle for coins, as its run. It keeps the deck that it began with. */
export interface BattleRun {
  readonly rules: number;
  readonly difficulty: Difficulty;
  readonly deck: readonly Card[];
  readonly seed: string;
  readonly inputs: string;
}

/** What a player owns. Each action gives a new value, or undefined if it is refused. */
export interface Progress {
  readonly coins: number;
  readonly moves: Readonly<Partial<Record<MoveId, OwnedMove>>>;
  readonly deck: readonly MoveId[];
  /** Part of the same value as the coins, so that its last pick and its reward are one write. */
  readonly battle?: BattleRun;
}

export const NEW_PROGRESS: Progress = {
  coins: 300,
  moves: Object.fromEntries(STARTER_DECK.map((id) => [id, { copies: 1, level: 0 }])),
  deck: STARTER_DECK,
};

export function drawMoves(
  progress: Progress,
  count: 1 | 10,
  random: Random,
): { progress: Progress; drawn: MoveId[] } | undefined {
  const coins = progress.coins - count * DRAW_COST;
  if (coins < 0) return undefined;

  const moves = { ...progress.moves };
  const drawn = Array.from({ length: count }, () => drawMove(MOVE_IDS, random));
  for (const id of drawn)
    moves[id] = { copies: (moves[id]?.copies ?? 0) + 1, level: moves[id]?.level ?? 0 };
  return { progress: { ...progress, coins, moves }, drawn };
}

export function withDeck(progress: Progress, deck: readonly MoveId[]): Progress | undefined {
  return deckFault(deck, progress.moves) ? undefined : { ...progress, deck };
}

export function spareCopies({ moves }: Progress, id: MoveId): number {
  return (moves[id]?.copies ?? 1) - 1;
}

export function canUpgrade(progress: Progress, id: MoveId): boolean {
  return spareCopies(progress, id) >= UPGRADE_COST && progress.moves[id]?.level !== MAX_LEVEL;
}

export function upgrade(progress: Progress, id: MoveId): Progress | undefined {
  const owned = progress.moves[id];
  if (!owned || !canUpgrade(progress, id)) return undefined;
  const upgraded = { copies: owned.copies - UPGRADE_COST, level: owned.level + 1 };
  return { ...progress, moves: { ...progress.moves, [id]: upgraded } };
}
