import type { Battle } from '../battle';
import { CHARM_AMOUNTS } from '../charms';
import { endingOf, type Ending } from '../ending';
import type { CharmId } from '../ids';
import type { Challenger } from './route';

export const JOURNEY_TURN_LIMIT = 40;
/** With HP counting half, this costs more than putting off a win to heal would bring. */
export const POINTS_PER_SPARE_TURN = 15;

/** How one battle of a journey went. Its three kinds of points add up to its score. */
export interface BattleResult extends Ending {
  readonly isBold: boolean;
  readonly fullBounty: number;
  readonly rivalHp: number;
  readonly points: { readonly bounty: number; readonly hp: number; readonly speed: number };
}

export function bountyOf({ bounty }: Challenger, charms: readonly CharmId[]): number {
  const percent = 100 + (charms.includes('crown') ? CHARM_AMOUNTS.crown : 0);
  return Math.floor((bounty * percent) / 100);
}

export function resultOf(battle: Battle, challenger: Challenger): BattleResult {
  const { player, cpu, setup } = battle;
  const bounty = bountyOf(challenger, setup.charms);
  const ending = endingOf(battle);
  const points = ending.isWon
    ? {
        bounty,
        hp: Math.floor(player.hp / 2),
        speed: POINTS_PER_SPARE_TURN * (JOURNEY_TURN_LIMIT / 2 - ending.turns),
      }
    : {
        bounty: Math.floor((3 * bounty * (cpu.maxHp - cpu.hp)) / (4 * cpu.maxHp)),
        hp: 0,
        speed: 0,
      };
  return { ...ending, isBold: challenger.isBold, fullBounty: bounty, rivalHp: cpu.maxHp, points };
}

export function scoreOf(results: readonly BattleResult[]): number {
  return results.reduce((sum, { points }) => sum + points.bounty + points.hp + points.speed, 0);
}
