import { createRandom, type Rules } from '@breakroom/engine';
import {
  playCard,
  startBattle,
  type Battle,
  type BattleEvent,
  type BattleView,
  type CardPick,
} from './battle';
import type { Card } from './deck';
import { DIFFICULTIES, DIFFICULTY_IDS } from './difficulties';
import { decodePicks, encodePicks } from './picks';
import { classicSetup } from './setup';

const PICK_LIMIT = 10_000;

/**
 * A browser's own progress cannot be checked, so the ranked mode lends everyone this deck.
 * @internal Exported for the specs of battles.
 */
export const GAUNTLET_DECK: readonly Card[] = (
  ['thunderbolt', 'hyper-beam', 'splash', 'hydro-pump', 'protect'] as const
).map((move) => ({ move, level: 2 }));

export interface GauntletState {
  battle: Battle;
  wins: number;
  score: number;
  picks: number;
}

/** What a won battle scores. */
export function pointsFor({
  difficulty,
  player,
}: Pick<BattleView, 'difficulty' | 'player'>): number {
  return DIFFICULTIES[difficulty].reward + player.hp;
}

export const gauntletRules: Rules<GauntletState, CardPick, BattleEvent> = {
  id: 'finger-wag',
  version: 1,
  inputLimit: PICK_LIMIT,

  start: (seed, emit) => ({
    battle: startBattle(createRandom(seed), classicSetup('easy', GAUNTLET_DECK), emit),
    wins: 0,
    score: 0,
    picks: 0,
  }),

  step(state, pick, emit) {
    const { battle } = state;
    if (!playCard(battle, pick, emit)) return false;
    state.picks++;
    if (battle.winner === 'player') {
      state.score += pointsFor(battle);
      state.wins++;
      state.battle = startBattle(
        battle.random,
        classicSetup(DIFFICULTY_IDS[state.wins] ?? 'hard', GAUNTLET_DECK),
        emit,
      );
    }
    return true;
  },

  score: (state) => state.score,
  isOver: (state) => state.battle.winner !== null || state.picks >= PICK_LIMIT,
  encode: encodePicks,
  decode: decodePicks,
};
