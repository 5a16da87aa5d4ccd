import type { Rules } from './rules';

/** How a run stands to an earlier one of the same seed. `apart` means that they have gone different ways. */
export type Relation = 'same' | 'longer' | 'shorter' | 'apart';

/** It compares decoded inputs, because a longer log of ticks does not begin with the text of a shorter one. */
export function compareInputs(rules: Rules, inputs: string, earlier: string): Relation {
  if (inputs === earlier) return 'same';
  const others = rules.decode(earlier)[Symbol.iterator]();
  for (const input of rules.decode(inputs)) {
    const other = others.next();
    if (other.done) return 'longer';
    if (other.value !== input) return 'apart';
  }
  return others.next().done ? 'same' : 'shorter';
}
