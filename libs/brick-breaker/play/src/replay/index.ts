import { TICKS_PER_SECOND, brickBreakerRules } from '@breakroom/brick-breaker/rules';
import type { ReplayKit } from '@breakroom/runs/playback';
import { ReplayView } from './replay-view';

export const REPLAY: ReplayKit = {
  rules: brickBreakerRules,
  view: ReplayView,
  inputsPerSecond: TICKS_PER_SECOND,
  isTimed: true,
};
