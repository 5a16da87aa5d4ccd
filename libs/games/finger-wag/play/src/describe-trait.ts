import {
  CHARM_AMOUNTS,
  CROWN_HP_COST,
  TRAIT_AMOUNTS,
  type TraitId,
} from '@breakroom/finger-wag/rules';
import type { Texts } from './i18n';

const AMOUNTS: Readonly<Record<TraitId, number>> = { ...CHARM_AMOUNTS, ...TRAIT_AMOUNTS };

/** What a charm or a rival's trait does, in a line. */
export function describeTrait(id: TraitId, t: Texts): string {
  return t(`trait.${id}.about`, { amount: AMOUNTS[id], cost: CROWN_HP_COST });
}
