import { gauntletRules, journeyRules } from '@breakroom/finger-wag/rules';
import type { ReplayKit } from '@breakroom/runs/playback';
import { JourneyReplay } from '../journey/journey-replay';
import { ReplayView } from './replay-view';

export const REPLAY: ReplayKit = { rules: gauntletRules, view: ReplayView };
export const JOURNEY_REPLAY: ReplayKit = { rules: journeyRules, view: JourneyReplay };
