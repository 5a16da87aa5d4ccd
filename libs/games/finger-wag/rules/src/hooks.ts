import type { MoveId, Outcome, Use } from './moves';

/** Gives a changed outcome, or nothing if it does not act. It changes no state, as cards preview it. */
export type Hook = (outcome: Outcome, use: Use, move: MoveId) => Outcome | undefined;

export interface Hooks {
  /** For its bearer's own moves. */
  readonly onUse?: Hook;
  /** For the other side's moves. */
  readonly onFoeUse?: Hook;
  /** It acts once in a battle. */
  readonly isOnce?: boolean;
}

/** A hook that may change the amount of a hit. */
export const changeDamage =
  (change: (amount: number, use: Use, move: MoveId) => number): Hook =>
  (outcome, use, move) => {
    if (outcome.kind !== 'damage') return undefined;
    const amount = Math.floor(change(outcome.amount, use, move));
    return amount === outcome.amount ? undefined : { ...outcome, amount };
  };

export const strongerAtHalfHp = (percent: number): Hook =>
  changeDamage((amount, { user }) =>
    user.hp * 2 <= user.maxHp ? (amount * (100 + percent)) / 100 : amount,
  );

export const leerHarder =
  (stacks: number): Hook =>
  (outcome) =>
    outcome.kind === 'leer' ? { ...outcome, stacks } : undefined;

export const poisonHarder =
  (poison: number): Hook =>
  (outcome) =>
    outcome.kind === 'poison' ? { ...outcome, poison } : undefined;
