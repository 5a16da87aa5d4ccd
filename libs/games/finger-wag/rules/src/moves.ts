import { nextInt, type Random } from '@breakroom/engine';
import { PLAYER } from './difficulties';
import { LEER_BONUS, newFighter, type Fighter } from './fighter';
import type { TraitId } from './ids';

export const MAX_LEVEL = 5;
const RECOVER_HP = 60;
const REFRESH_HP_PER_LEVEL = 10;

/** What a move does. A card shows it beforehand, and the battle then applies the same value. */
export type Outcome = PlainOutcome & TraitEffects;

/** What charms and traits have added to an outcome. */
interface TraitEffects {
  /** Those that acted. */
  readonly traits?: readonly TraitId[];
  /** HP that the user gains as well, or loses if it is negative. */
  readonly userHp?: number;
  readonly stacks?: number;
  readonly poison?: number;
  readonly skipsRest?: boolean;
}

type PlainOutcome =
  | { readonly kind: 'damage' | 'heal'; readonly amount: number }
  | { readonly kind: 'refresh'; readonly amount: number; readonly cures: boolean }
  /** A chained Protect, which the battle rolls into `shield` or `failed`. */
  | { readonly kind: 'gamble'; readonly tenths: number }
  | {
      readonly kind:
        | 'blocked'
        | 'immune'
        | 'leer'
        | 'poison'
        | 'poisoned-already'
        | 'shield'
        | 'failed'
        | 'nothing';
    };

export interface Use {
  readonly user: Fighter;
  readonly foe: Fighter;
  readonly level: number;
}

export interface Move {
  readonly type: 'normal' | 'electric' | 'water' | 'poison' | 'ghost';
  readonly weight: number;
  readonly outcome: (use: Use) => Outcome;
  /** Hurts every foe. A deck needs one. */
  readonly isAttack?: boolean;
  /** The CPU's finger glows before it. */
  readonly hasTell?: boolean;
  readonly needsRecharge?: boolean;
  /** Upgrading it changes more than its look. */
  readonly growsStronger?: boolean;
}

const unlessShielded =
  (outcome: Move['outcome']): Move['outcome'] =>
  (use) =>
    use.foe.isShielded ? { kind: 'blocked' } : outcome(use);

const attack = (base: number): Pick<Move, 'outcome' | 'isAttack' | 'growsStronger'> => ({
  isAttack: true,
  growsStronger: true,
  outcome: unlessShielded(({ user, foe, level }) => ({
    kind: 'damage',
    amount: (base * (10 + level) * user.power) / 100 + LEER_BONUS * foe.leerStacks,
  })),
});

const shadowBall = attack(70).outcome;

export const healing = (user: Fighter, amount: number): number =>
  Math.min(amount, user.maxHp - user.hp);

/** The order is part of the rules: a weighted draw walks it. */
const TABLE = {
  tackle: { type: 'normal', weight: 40, ...attack(40) },
  thunderbolt: { type: 'electric', weight: 30, hasTell: true, ...attack(70) },
  'hyper-beam': { type: 'normal', weight: 20, hasTell: true, needsRecharge: true, ...attack(120) },
  recover: {
    type: 'normal',
    weight: 40,
    outcome: ({ user }) => ({ kind: 'heal', amount: healing(user, RECOVER_HP) }),
  },
  leer: { type: 'normal', weight: 40, outcome: unlessShielded(() => ({ kind: 'leer' })) },
  splash: { type: 'water', weight: 60, outcome: () => ({ kind: 'nothing' }) },
  'hydro-pump': { type: 'water', weight: 16, hasTell: true, ...attack(100) },
  protect: {
    type: 'normal',
    weight: 40,
    growsStronger: true,
    outcome: ({ user, level }) =>
      user.isChained ? { kind: 'gamble', tenths: level } : { kind: 'shield' },
  },
  toxic: {
    type: 'poison',
    weight: 20,
    outcome: unlessShielded(({ foe }) => ({
      kind: foe.isPoisoned ? 'poisoned-already' : 'poison',
    })),
  },
  'shadow-ball': {
    type: 'ghost',
    weight: 40,
    hasTell: true,
    growsStronger: true,
    // A Ghost move cannot touch the Normal type.
    outcome: (use) => (use.foe.type ? shadowBall(use) : { kind: 'immune' }),
  },
  refresh: {
    type: 'normal',
    weight: 20,
    growsStronger: true,
    outcome: ({ user, level }) => ({
      kind: 'refresh',
      amount: healing(user, REFRESH_HP_PER_LEVEL * level),
      cures: user.isPoisoned,
    }),
  },
} satisfies Record<string, Move>;

export type MoveId = keyof typeof TABLE;
export const MOVES: Readonly<Record<MoveId, Move>> = TABLE;
export const MOVE_IDS = Object.keys(TABLE) as readonly MoveId[];

function totalWeight(pool: readonly MoveId[]): number {
  return pool.reduce((sum, id) => sum + MOVES[id].weight, 0);
}

export function moveAtRoll(pool: readonly MoveId[], roll: number): MoveId {
  let rest = roll;
  for (const id of MOVE_IDS) {
    if (pool.includes(id)) rest -= MOVES[id].weight;
    if (rest < 0) return id;
  }
  throw new RangeError('The roll is beyond the weights of the pool.');
}

export function drawMove(pool: readonly MoveId[], random: Random): MoveId {
  return moveAtRoll(pool, nextInt(random, totalWeight(pool)));
}

/** The chance, from 0 to 1, that one draw from a pool gives a move. */
export function oddsIn(pool: readonly MoveId[], id: MoveId): number {
  return pool.includes(id) ? MOVES[id].weight / totalWeight(pool) : 0;
}

/** What a move does at a level when nothing is in its way, for describing it outside a battle. */
export function typicalOutcome(id: MoveId, level: number): Outcome {
  const user = { ...newFighter(PLAYER), hp: 1, isPoisoned: true, isChained: true };
  return MOVES[id].outcome({ user, foe: { ...newFighter(PLAYER), type: 'ghost' }, level });
}
