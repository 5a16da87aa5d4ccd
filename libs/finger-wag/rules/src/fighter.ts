export const POISON_DAMAGE = 20;
/** What each Leer stack adds to the attacks that its bearer takes. */
export const LEER_BONUS = 10;

export type Side = 'player' | 'cpu';

export interface Fighter {
  readonly maxHp: number;
  /** In tenths. */
  readonly power: number;
  hp: number;
  leerStacks: number;
  isShielded: boolean;
  /** Its shield was up when this turn began. */
  isChained: boolean;
  isPoisoned: boolean;
  isRecharging: boolean;
}

export function newFighter({ hp, power }: { hp: number; power: number }): Fighter {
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

export function otherSide(side: Side): Side {
  return side === 'player' ? 'cpu' : 'player';
}
