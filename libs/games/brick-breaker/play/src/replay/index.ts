import {
  TICKS_PER_SECOND,
  brickBreakerRules,
  brickRushRules,
} from '@breakroom/brick-breaker/rules';
import type { ReplayKit } from '@breakroom/runs/playback';
import { ReplayView } from '../classic/replay-view';
import { RushReplay } from '../rush/rush-replay';

const TIMING = { inputsPerSecond: TICKS_PER_SECOND, isTimed: true };

export const REPLAY: ReplayKit = { rules: brickBreakerRules, view: ReplayView, ...TIMING };
export const RUSH_REPLAY: ReplayKit = { rules: brickRushRules, view: RushReplay, ...TIMING };
