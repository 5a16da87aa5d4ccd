import type { Card } from './deck';
import { DIFFICULTIES, PLAYER, type Difficulty } from './difficulties';
import type { Strength } from './fighter';
import type { CharmId, RivalId } from './ids';
import { hpOf } from './rivals';

export const TURN_LIMIT = 100;

/** All that differs between one battle and another, in any mode. */
export interface BattleSetup {
  readonly difficulty: Difficulty;
  readonly rival: RivalId;
  readonly deck: readonly Card[];
  readonly charms: readonly CharmId[];
  readonly player: Strength;
  readonly cpu: Strength;
  /** The player loses after this many turns, both sides counted. */
  readonly turnLimit: number;
  /** Otherwise the player goes first. */
  readonly hasToss: boolean;
  /** Otherwise a hand is three different cards. */
  readonly dealsRepeats: boolean;
}

/** The specification's battle, as the Gauntlet and version 1 of battles for coins play it. */
export function classicSetup(
  difficulty: Difficulty,
  deck: readonly Card[],
  rival: RivalId = 'wildcard',
): BattleSetup {
  const { hp, power } = DIFFICULTIES[difficulty];
  return {
    difficulty,
    rival,
    deck,
    charms: [],
    player: PLAYER,
    cpu: { hp: hpOf(rival, hp), power },
    turnLimit: TURN_LIMIT,
    hasToss: true,
    dealsRepeats: true,
  };
}
