import { replay } from './replay';
import { UNREADABLE, type Rules } from './rules';

/** Adds up digits until the total reaches 10. A zero is illegal, and `*` unpacks to endless ones. */
const adding: Rules<{ total: number }, number, never> = {
  id: 'adding',
  version: 1,
  inputLimit: 5,
  start: () => ({ total: 0 }),
  step(state, digit) {
    state.total += digit;
    return digit > 0;
  },
  score: (state) => state.total,
  isOver: (state) => state.total >= 10,
  encode: (digits) => digits.join(''),
  *decode(text) {
    for (const character of text) {
      while (character === '*') yield 1;
      yield /\d/.test(character) ? Number(character) : UNREADABLE;
    }
  },
};

const play = (inputs: string) => replay(adding, { seed: '', inputs });

it.each([
  ['', 0],
  ['12', 3],
  ['55', 10],
  ['11111', 5],
])('plays %j to a total of %i', (inputs, total) => {
  expect(play(inputs)).toEqual({ ok: true, state: { total } });
});

it.each([
  ['1x1', 'unreadable', 1],
  ['110', 'illegal', 2],
  ['551', 'after-end', 2],
  ['111111', 'over-limit', 5],
  ['*', 'over-limit', 5],
])('refuses %j as %s at input %i', (inputs, fault, index) => {
  expect(play(inputs)).toEqual({ ok: false, fault, index });
});
