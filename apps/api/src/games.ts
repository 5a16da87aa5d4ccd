import { rules2048, rules3x3, rules5x5 } from '@breakroom/2048/rules';
import { brickBreakerRules, brickRushRules } from '@breakroom/brick-breaker/rules';
import { gauntletRules, journeyRules } from '@breakroom/finger-wag/rules';
import type { Game } from '@breakroom/server';

export interface ServedGame extends Game {
  /** The names of the mode's pages beyond play, daily and scores, as in the portal's catalogue. */
  readonly extraPages?: readonly string[];
}

/** The server's catalogue. */
export const GAMES: readonly ServedGame[] = [
  { rules: rules2048, title: { ko: '2048', en: '2048' } },
  { rules: brickBreakerRules, title: { ko: '벽돌 깨기', en: 'Brick Breaker' } },
  { rules: gauntletRules, title: { ko: '손가락 흔들기 대전', en: 'Finger Wag Battle' } },
  {
    rules: rules3x3,
    family: '2048',
    title: { ko: '2048 3×3', en: '2048 3×3' },
    isInWeeklyCup: true,
  },
  { rules: rules5x5, family: '2048', title: { ko: '2048 5×5', en: '2048 5×5' } },
  {
    rules: brickRushRules,
    family: 'brick-breaker',
    title: { ko: '브릭 러시', en: 'Brick Rush' },
    isInWeeklyCup: true,
    extraPages: ['editor'],
  },
  {
    rules: journeyRules,
    family: 'finger-wag',
    title: { ko: '손가락 흔들기 여정', en: 'Finger Wag Journey' },
    hasFewChoices: true,
    isInWeeklyCup: true,
  },
];
