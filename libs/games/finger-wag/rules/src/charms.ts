import { LEER_BONUS } from './fighter';
import { changeDamage, leerHarder, poisonHarder, strongerAtHalfHp, type Hooks } from './hooks';
import type { CharmId } from './ids';
import { MOVES, healing, type MoveId } from './moves';

/** The figure in each charm's description. */
export const CHARM_AMOUNTS = {
  puddle: 40,
  fang: 35,
  thorns: 50,
  battery: 1,
  monocle: 3,
  herb: 90,
  drum: 50,
  feather: 1,
  ember: 40,
  crown: 30,
  acorn: 10,
  straw: 10,
} as const satisfies Record<CharmId, number>;

export const CROWN_HP_COST = 40;

interface Charm extends Hooks {
  /** It is offered only to a deck with this move. */
  readonly needs?: MoveId;
}

const { puddle, fang, thorns, monocle, herb, drum, ember, acorn, straw } = CHARM_AMOUNTS;

/** Hooks run in this order, whichever charm was won first. */
export const CHARMS: Readonly<Record<CharmId, Charm>> = {
  puddle: {
    onUse(_, { foe }, move) {
      if (move !== 'splash') return undefined;
      if (foe.isShielded) return { kind: 'blocked' };
      return { kind: 'damage', amount: puddle + LEER_BONUS * foe.leerStacks };
    },
  },
  fang: {
    needs: 'toxic',
    onUse: poisonHarder(fang),
  },
  thorns: {
    needs: 'protect',
    onFoeUse(outcome, use, move) {
      if (outcome.kind !== 'blocked') return undefined;
      const blow = MOVES[move].outcome({ ...use, foe: { ...use.foe, isShielded: false } });
      if (blow.kind !== 'damage') return undefined;
      return { ...outcome, userHp: -Math.floor((blow.amount * thorns) / 100) };
    },
  },
  battery: {
    needs: 'hyper-beam',
    isOnce: true,
    onUse: (outcome, _, move) =>
      MOVES[move].needsRecharge ? { ...outcome, skipsRest: true } : undefined,
  },
  monocle: { needs: 'leer', onUse: leerHarder(monocle) },
  herb: {
    needs: 'recover',
    onUse(outcome, { user }) {
      if (outcome.kind !== 'heal') return undefined;
      const amount = healing(user, herb);
      const helps = user.isPoisoned || amount > outcome.amount;
      return helps ? { kind: 'refresh', amount, cures: user.isPoisoned } : undefined;
    },
  },
  drum: { isOnce: true, onUse: changeDamage((amount) => (amount * (100 + drum)) / 100) },
  ember: { onUse: strongerAtHalfHp(ember) },
  straw: {
    onUse(outcome, { user }) {
      const userHp = outcome.kind === 'damage' ? healing(user, straw) : 0;
      return userHp > 0 ? { ...outcome, userHp } : undefined;
    },
  },
  acorn: { onFoeUse: changeDamage((amount) => amount - acorn) },
  feather: {
    isOnce: true,
    onFoeUse: changeDamage((amount, { foe }) => Math.min(amount, foe.hp - 1)),
  },
  // It changes the journey's HP and bounty, and nothing within a battle.
  crown: {},
};
