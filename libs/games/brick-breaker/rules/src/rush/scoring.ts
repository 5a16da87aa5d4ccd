import type { Emit } from '@breakroom/engine';
import { POINTS, type BrickType } from '../state';
import { PERKS } from './perks';
import type { RushBall, RushEvent, RushState, ScoreSource } from './state';

/** Each gold in an unbroken run is worth this much more than the last. */
export const POINTS_PER_GOLD = 25;
export const POINTS_PER_SECOND = 30;
/** For each wave that a game has, so that lives do not outweigh a stage of one. */
export const POINTS_PER_LIFE = 200;
const DARE_FACTOR = 2;

interface ComboStep {
  readonly hits: number;
  readonly multiplier: number;
}

const COMBO_STEPS: readonly ComboStep[] = [
  { hits: 5, multiplier: 1.5 },
  { hits: 10, multiplier: 2 },
  { hits: 20, multiplier: 3 },
  { hits: 40, multiplier: 4 },
];

/** The last needs a perk. */
export function comboStepsOf({ traits }: Pick<RushState, 'traits'>): ComboStep[] {
  return COMBO_STEPS.filter(({ multiplier }) => multiplier <= traits.topMultiplier);
}

export function rushMultiplierOf(state: Pick<RushState, 'combo' | 'traits'>): number {
  return comboStepsOf(state).findLast(({ hits }) => state.combo >= hits)?.multiplier ?? 1;
}

export function award(state: RushState, source: ScoreSource, points: number): number {
  state.sources[source] += points;
  state.score += points;
  return points;
}

export function awardBrick(
  state: RushState,
  { type, index }: { type: BrickType; index: number },
  ball?: RushBall,
  emit?: Emit<RushEvent>,
): number {
  let boost = state.timers.dare > 0 ? DARE_FACTOR : 1;
  for (const perk of state.perks) {
    const factor = PERKS[perk].pointsFactor?.(state, ball) ?? 1;
    boost *= factor;
    if (factor > 1) emit?.({ type: 'perk', perk, index });
  }
  const withCombo = Math.round(POINTS[type] * rushMultiplierOf(state));
  const points = Math.round(withCombo * boost);
  award(state, 'bricks', POINTS[type]);
  award(state, 'combo', withCombo - POINTS[type]);
  award(state, 'boosts', points - withCombo);
  return points;
}
