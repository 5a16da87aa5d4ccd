import { CHARMS } from './charms';
import type { Card } from './deck';
import type { Fighter } from './fighter';
import type { Hooks } from './hooks';
import type { TraitId } from './ids';
import { MOVES, type Outcome } from './moves';
import { RIVALS } from './rivals';

const TRAITS: Readonly<Record<TraitId, Hooks>> = { ...CHARMS, ...RIVALS };
const TRAIT_IDS = Object.keys(TRAITS) as readonly TraitId[];

/** What a card does, once the user's traits and then the foe's have had their say. */
export function outcomeOf({ move, level }: Card, user: Fighter, foe: Fighter): Outcome {
  const use = { user, foe, level };
  let outcome = MOVES[move].outcome(use);
  for (const [{ traits }, hook] of [
    [user, 'onUse'],
    [foe, 'onFoeUse'],
  ] as const) {
    for (const id of traits ?? []) {
      const changed = TRAITS[id][hook]?.(outcome, use, move);
      if (changed) outcome = { ...changed, traits: [...(outcome.traits ?? []), id] };
    }
  }
  return outcome;
}

export function applyOutcome(outcome: Outcome, user: Fighter, foe: Fighter): void {
  if (outcome.kind === 'damage') foe.hp = Math.max(0, foe.hp - outcome.amount);
  if (outcome.kind === 'heal' || outcome.kind === 'refresh') user.hp += outcome.amount;
  if (outcome.kind === 'refresh') user.isPoisoned = false;
  if (outcome.kind === 'leer') foe.leerStacks += outcome.stacks ?? 1;
  if (outcome.kind === 'poison') Object.assign(foe, { isPoisoned: true, poison: outcome.poison });
  if (outcome.kind === 'shield') user.isShielded = true;
  user.hp = Math.max(0, user.hp + (outcome.userHp ?? 0));

  const spent = outcome.traits?.filter((id) => TRAITS[id].isOnce);
  if (!spent) return;
  for (const fighter of [user, foe])
    fighter.traits = fighter.traits?.filter((id) => !spent.includes(id));
}

export function inHookOrder(traits: readonly TraitId[]): TraitId[] {
  return TRAIT_IDS.filter((id) => traits.includes(id));
}
