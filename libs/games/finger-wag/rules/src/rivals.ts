import type { Fighter } from './fighter';
import { changeDamage, leerHarder, poisonHarder, strongerAtHalfHp, type Hooks } from './hooks';
import type { RivalId } from './ids';
import { MOVES, MOVE_IDS, type MoveId } from './moves';

/** The figure in each trait's description. */
export const TRAIT_AMOUNTS = {
  wildcard: MOVE_IDS.length,
  bruiser: 20,
  poisoner: 30,
  turtle: 10,
  starer: 2,
  ghost: 25,
} as const satisfies Record<RivalId, number>;

/** Its hooks are its trait. */
export interface Rival extends Hooks {
  readonly deck: readonly MoveId[];
  /** Its share of the usual HP, in tenths. */
  readonly stamina: number;
  readonly type?: Fighter['type'];
}

const { bruiser, poisoner, turtle, starer, ghost } = TRAIT_AMOUNTS;

export const RIVALS: Readonly<Record<RivalId, Rival>> = {
  wildcard: { deck: MOVE_IDS, stamina: 10 },
  bruiser: {
    deck: ['hyper-beam', 'hydro-pump', 'leer', 'shadow-ball', 'splash'],
    stamina: 9,
    onUse: strongerAtHalfHp(bruiser),
  },
  poisoner: {
    deck: ['toxic', 'tackle', 'protect', 'recover', 'splash'],
    stamina: 10,
    type: 'poison',
    onUse: poisonHarder(poisoner),
  },
  turtle: {
    deck: ['protect', 'recover', 'tackle', 'hydro-pump', 'splash'],
    stamina: 8,
    onFoeUse: changeDamage((amount) => amount - turtle),
  },
  starer: {
    deck: ['leer', 'tackle', 'thunderbolt', 'refresh', 'splash'],
    stamina: 10,
    onUse: leerHarder(starer),
  },
  ghost: {
    deck: ['shadow-ball', 'thunderbolt', 'toxic', 'hyper-beam', 'splash'],
    stamina: 8,
    type: 'ghost',
    onFoeUse: changeDamage((amount, _, move) =>
      MOVES[move].type === 'normal' ? (amount * (100 - ghost)) / 100 : amount,
    ),
  },
};

export function hpOf(rival: RivalId, usualHp: number): number {
  return (usualHp * RIVALS[rival].stamina) / 10;
}
