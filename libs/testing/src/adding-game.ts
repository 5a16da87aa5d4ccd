import { UNREADABLE, type Rules } from '@breakroom/engine';

/** A small game for tests: it adds up digits until the total reaches 20. A zero is illegal. */
const addingVersion1: Rules<{ total: number }, number, never> = {
  id: 'adding',
  version: 1,
  inputLimit: 20,
  start: () => ({ total: 0 }),
  step(state, digit) {
    state.total += digit;
    return digit > 0;
  },
  score: (state) => state.total,
  isOver: (state) => state.total >= 20,
  encode: (digits) => digits.join(''),
  decode: (text) => Array.from(text, (digit) => (/\d/.test(digit) ? Number(digit) : UNREADABLE)),
};

/** Its second version counts each digit twice, so the same inputs give another score. */
export const addingRules: typeof addingVersion1 = {
  ...addingVersion1,
  version: 2,
  previous: addingVersion1,
  step: (state, digit) => addingVersion1.step(state, digit * 2),
};
