import { gauntletRules } from '@breakroom/finger-wag/rules';
import type { ReplayKit } from '@breakroom/runs/playback';
import { ReplayView } from './replay-view';

export const REPLAY: ReplayKit = { rules: gauntletRules, view: ReplayView };
