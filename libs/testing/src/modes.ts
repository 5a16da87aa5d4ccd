import { rules2048, rules3x3, rules5x5 } from '@breakroom/2048/rules';
import {
  brickBreakerRules,
  brickRushRules,
  pickInput,
  tickInput,
} from '@breakroom/brick-breaker/rules';
import { gauntletRules, journeyRules } from '@breakroom/finger-wag/rules';
import { addingRules } from './adding-game';

const IN_WEEKLY_CUP = [rules3x3, brickRushRules, journeyRules];

/** A catalogue for the server's specs: every mode, and a small game with two versions. */
export const MODES = [
  rules2048,
  brickBreakerRules,
  gauntletRules,
  rules5x5,
  ...IN_WEEKLY_CUP,
  addingRules,
].map((rules) => ({
  rules,
  title: { ko: rules.id, en: rules.id },
  hasFewChoices: rules === journeyRules,
  isInWeeklyCup: IN_WEEKLY_CUP.some(({ id }) => id === rules.id),
}));

/** Enough to play either Brick Breaker to its end. */
export const BRICK_INPUTS = [...[300, 303, 306, 309].map((x) => tickInput(x, true)), pickInput(0)];
