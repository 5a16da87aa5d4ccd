import { MOVE_IDS, battleOf, type MoveId } from '@breakroom/finger-wag/rules';
import { numberedSeed } from './vectors';

/** Saved progress with a battle, one pick in, whose first card is this move at level 5. */
export function progressAboutToUse(move: MoveId) {
  const deck = [...new Set<MoveId>(['splash', move, 'tackle', 'recover', 'leer', 'protect'])].slice(
    0,
    5,
  );
  const moves = Object.fromEntries(MOVE_IDS.map((id) => [id, { copies: 1, level: 5 }]));
  const cards = deck.map((id) => ({ move: id, level: 5 }));
  for (let seed = 0; ; seed++) {
    const battle = {
      rules: 1,
      difficulty: 'hard',
      deck: cards,
      seed: numberedSeed(seed),
      inputs: '0',
    } as const;
    if (battleOf(battle)?.hand[0]?.move !== move || battleOf({ ...battle, inputs: '00' })?.winner)
      continue;
    return JSON.stringify({ version: 1, coins: 0, moves, deck, battle });
  }
}
