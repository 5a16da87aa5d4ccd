import {
  DECK_SIZE,
  DRAW_COST,
  LOCKED_MOVE,
  MOVES,
  MOVE_IDS,
  STARTER_DECK,
  canUpgrade,
  type MoveId,
  type Progress,
} from '@breakroom/finger-wag/rules';

export type Advice = 'shop' | 'deck' | 'upgrade' | 'battle';

const MOST_USEFUL_FIRST: readonly MoveId[] = [
  LOCKED_MOVE,
  'hydro-pump',
  'thunderbolt',
  'hyper-beam',
  'protect',
  'toxic',
  'tackle',
  'recover',
  'leer',
];

/** A strong, legal deck from what the player owns. */
export function suggestDeck({ moves, deck }: Progress): readonly MoveId[] {
  const ranked = new Set([...MOST_USEFUL_FIRST.filter((id) => moves[id]), ...deck]);
  return [...ranked].slice(0, DECK_SIZE);
}

/** The next step that leads a new player from 300 coins to a deck that can win. */
export function adviceFor(progress: Progress): Advice {
  const hasStarterDeck = STARTER_DECK.every((id) => progress.deck.includes(id));
  const hasOnlyStarters = Object.keys(progress.moves).length === DECK_SIZE;

  if (hasStarterDeck && suggestDeck(progress).some((id) => !progress.deck.includes(id)))
    return 'deck';
  if (hasOnlyStarters && progress.coins >= DRAW_COST) return 'shop';
  return MOVE_IDS.some((id) => MOVES[id].growsStronger && canUpgrade(progress, id))
    ? 'upgrade'
    : 'battle';
}
