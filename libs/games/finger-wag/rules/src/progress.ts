import type { Random } from '@breakroom/engine';
import { STARTER_DECK, deckFault, type Card } from './deck';
import type { Difficulty } from './difficulties';
import type { RivalId, ScarfId } from './ids';
import { MAX_LEVEL, MOVE_IDS, drawMove, type MoveId } from './moves';

export const DRAW_COST = 30;
/** In spare copies, so that the last copy of a move is never lost. */
export const UPGRADE_COST = 5;
/** In spare copies of any moves. */
export const TRADE_COST = 3;
export const JOURNEY_REWARD = 100;

export interface OwnedMove {
  readonly copies: number;
  readonly level: number;
}

/** A battle for coins, as its run. It keeps the deck that it began with. */
export interface BattleRun {
  readonly rules: number;
  readonly difficulty: Difficulty;
  /** The wildcard, if there is none. */
  readonly rival?: RivalId;
  readonly deck: readonly Card[];
  readonly seed: string;
  readonly inputs: string;
}

/** What a player owns. Each action gives a new value, or undefined if it is refused. */
export interface Progress {
  readonly coins: number;
  readonly moves: Readonly<Partial<Record<MoveId, OwnedMove>>>;
  readonly deck: readonly MoveId[];
  /** The difficulties at which each rival has been beaten. */
  readonly stars?: Readonly<Partial<Record<RivalId, readonly Difficulty[]>>>;
  readonly scarf?: ScarfId;
  /** The last day on which a journey paid, as `YYYY-MM-DD`. */
  readonly journeyPaidOn?: string;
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

  const drawn = Array.from({ length: count }, () => drawMove(MOVE_IDS, random));
  return { progress: withCopies({ ...progress, coins }, drawn, 1), drawn };
}

export function trade(
  progress: Progress,
  given: readonly MoveId[],
  wanted: MoveId,
): Progress | undefined {
  // That would be a pure loss.
  if (given.includes(wanted)) return undefined;
  const rest = withCopies(progress, given, -1);
  const areSpare = given.every((id) => spareCopies(rest, id) >= 0);
  return given.length === TRADE_COST && areSpare ? withCopies(rest, [wanted], 1) : undefined;
}

function withCopies(progress: Progress, ids: readonly MoveId[], change: 1 | -1): Progress {
  const moves = { ...progress.moves };
  for (const id of ids)
    moves[id] = { copies: (moves[id]?.copies ?? 0) + change, level: moves[id]?.level ?? 0 };
  return { ...progress, moves };
}

/** Only the first finished journey of a day pays. */
export function payJourney(progress: Progress, day: string): Progress | undefined {
  if (day === progress.journeyPaidOn) return undefined;
  return { ...progress, coins: progress.coins + JOURNEY_REWARD, journeyPaidOn: day };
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
