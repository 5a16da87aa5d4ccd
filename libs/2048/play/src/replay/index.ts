import { rules2048 } from '@breakroom/2048/rules';
import type { ReplayKit } from '@breakroom/runs/playback';
import { ReplayView } from './replay-view';

export const REPLAY: ReplayKit = { rules: rules2048, view: ReplayView, inputsPerSecond: 3 };
