import {
  DECK_SIZE,
  DRAW_COST,
  LOCKED_MOVE,
  MAX_LEVEL,
  MOVES,
  MOVE_IDS,
  STARTER_DECK,
  TRADE_COST,
  canUpgrade,
  spareCopies,
  type MoveId,
  type Progress,
} from '@breakroom/finger-wag/rules';

export type Advice = 'shop' | 'deck' | 'upgrade' | 'trade' | 'battle';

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

/** Spare copies to trade away: only those whose upgrades would change nothing but a look. */
export function suggestSpares(progress: Progress, wanted?: MoveId): readonly MoveId[] {
  return MOVE_IDS.filter(
    (id) => !MOVES[id].growsStronger || progress.moves[id]?.level === MAX_LEVEL,
  )
    .filter((id) => id !== wanted)
    .flatMap((id) => Array<MoveId>(Math.min(TRADE_COST, spareCopies(progress, id))).fill(id))
    .slice(0, TRADE_COST);
}

/** The next step that leads a new player from 300 coins to a deck that can win. */
export function adviceFor(progress: Progress): Advice {
  const hasStarterDeck = STARTER_DECK.every((id) => progress.deck.includes(id));
  const hasOnlyStarters = Object.keys(progress.moves).length === DECK_SIZE;

  if (hasStarterDeck && suggestDeck(progress).some((id) => !progress.deck.includes(id)))
    return 'deck';
  if (hasOnlyStarters && progress.coins >= DRAW_COST) return 'shop';
  if (MOVE_IDS.some((id) => MOVES[id].growsStronger && canUpgrade(progress, id))) return 'upgrade';
  return suggestSpares(progress).length === TRADE_COST ? 'trade' : 'battle';
}
