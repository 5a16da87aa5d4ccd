import type { Battle } from './battle';
import type { Difficulty } from './difficulties';
import type { RivalId } from './ids';
import { MOVE_IDS, type MoveId } from './moves';

/** How a battle ended, and why. */
export interface Ending {
  readonly rival: RivalId;
  readonly difficulty: Difficulty;
  readonly isWon: boolean;
  readonly isOutOfTurns: boolean;
  /** The player's own turns, rests included. */
  readonly turns: number;
  readonly rivalHpLeft: number;
  /** The move that dealt the player most damage. Poison counts for Toxic. */
  readonly worst?: { readonly move: MoveId; readonly damage: number };
}

export function endingOf({ setup, winner, player, cpu, turn, damageFrom }: Battle): Ending {
  const [worst] = MOVE_IDS.map((move) => ({ move, damage: damageFrom[move] ?? 0 }))
    .filter(({ damage }) => damage > 0)
    .sort((a, b) => b.damage - a.damage);
  return {
    rival: setup.rival,
    difficulty: setup.difficulty,
    isWon: winner === 'player',
    isOutOfTurns: winner === 'cpu' && player.hp > 0,
    turns: Math.ceil(turn / 2),
    rivalHpLeft: cpu.hp,
    worst,
  };
}
