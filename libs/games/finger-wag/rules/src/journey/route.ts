import { forkRandom, shuffled, type Random } from '@breakroom/engine';
import { LOCKED_MOVE, type Card } from '../deck';
import type { Difficulty } from '../difficulties';
import type { Strength } from '../fighter';
import { RIVAL_IDS, type RivalId } from '../ids';
import { MOVES, MOVE_IDS } from '../moves';
import { hpOf } from '../rivals';

const STOPS = [
  { difficulty: 'easy', hp: 180, power: 10, bounty: 200 },
  { difficulty: 'easy', hp: 240, power: 11, bounty: 250 },
  { difficulty: 'medium', hp: 310, power: 13, bounty: 300 },
  { difficulty: 'hard', hp: 380, power: 14, bounty: 350 },
  { difficulty: 'hard', hp: 460, power: 16, bounty: 400 },
] as const;
export const BATTLE_COUNT = STOPS.length;

/** What the bolder of two rivals has more of. */
const BOLD = { hp: 50, power: 2, bounty: 60 } as const;

export interface Challenger extends Strength {
  readonly rival: RivalId;
  readonly difficulty: Difficulty;
  readonly isBold: boolean;
  readonly bounty: number;
}

/** A place on the map. Its own generators keep one battle's picks from shifting another's luck. */
export interface Stop {
  readonly challengers: readonly Challenger[];
  readonly battleRandom: Random;
  readonly rewardRandom: Random;
}

export function lendDeck(random: Random): Card[] {
  const moves = shuffled(MOVE_IDS, random).filter((id) => id !== LOCKED_MOVE);
  return [
    ...moves.filter((id) => MOVES[id].isAttack).slice(0, 2),
    ...moves.filter((id) => !MOVES[id].isAttack).slice(0, 2),
    LOCKED_MOVE,
  ].map((move) => ({ move, level: 0 }));
}

/** The first three pairs show every rival once. */
export function planRoute(random: Random): Stop[] {
  const rivals = [...shuffled(RIVAL_IDS, random), ...shuffled(RIVAL_IDS, random)];
  return STOPS.map(({ difficulty, hp, power, bounty }, index) => ({
    challengers: rivals.slice(2 * index, 2 * index + 2).map((rival, boldness) => ({
      rival,
      difficulty,
      isBold: boldness > 0,
      hp: hpOf(rival, hp + boldness * BOLD.hp),
      power: power + boldness * BOLD.power,
      bounty: bounty + boldness * BOLD.bounty,
    })),
    battleRandom: forkRandom(random),
    rewardRandom: forkRandom(random),
  }));
}
