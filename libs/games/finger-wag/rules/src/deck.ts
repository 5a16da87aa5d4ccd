import { MOVES, type MoveId } from './moves';

export const DECK_SIZE = 5;
export const LOCKED_MOVE: MoveId = 'splash';
export const STARTER_DECK: readonly MoveId[] = ['splash', 'tackle', 'recover', 'leer', 'protect'];

export interface Card {
  readonly move: MoveId;
  readonly level: number;
}

export type DeckFault = 'size' | 'no-splash' | 'no-attack' | 'not-owned';

export function deckFault(
  deck: readonly MoveId[],
  owned: Readonly<Partial<Record<MoveId, unknown>>>,
): DeckFault | undefined {
  if (deck.length !== DECK_SIZE || new Set(deck).size !== DECK_SIZE) return 'size';
  if (!deck.includes(LOCKED_MOVE)) return 'no-splash';
  if (!deck.some((id) => MOVES[id].isAttack)) return 'no-attack';
  return deck.every((id) => owned[id] !== undefined) ? undefined : 'not-owned';
}
