import type { TraitId } from './ids';

export const POISON_DAMAGE = 20;
/** What each Leer stack adds to the attacks that its bearer takes. */
export const LEER_BONUS = 10;

export type Side = 'player' | 'cpu';

export interface Strength {
  readonly hp: number;
  /** It multiplies attacks, in tenths so that damage stays whole. */
  readonly power: number;
}

export interface Fighter {
  readonly maxHp: number;
  /** In tenths. */
  readonly power: number;
  /** Normal, if it has none. */
  readonly type?: 'poison' | 'ghost';
  /** Those that can still act in this battle. */
  traits?: readonly TraitId[];
  /** What its poison takes a turn, if that is not the usual. */
  poison?: number;
  hp: number;
  leerStacks: number;
  isShielded: boolean;
  /** Its shield was up when this turn began. */
  isChained: boolean;
  isPoisoned: boolean;
  isRecharging: boolean;
}

export function newFighter({ hp, power }: Strength): Fighter {
  return {
    maxHp: hp,
    power,
    hp,
    leerStacks: 0,
    isShielded: false,
    isChained: false,
    isPoisoned: false,
    isRecharging: false,
  };
}

export function poisonDamageOf({ poison = POISON_DAMAGE }: { poison?: number }): number {
  return poison;
}

export function otherSide(side: Side): Side {
  return side === 'player' ? 'cpu' : 'player';
}
