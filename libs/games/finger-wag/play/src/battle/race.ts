import { gauntletRules } from '@breakroom/finger-wag/rules';
import type { RaceKit } from '@breakroom/runs/playback';
import { RaceView } from '../replay/race-view';

export const RACE: RaceKit = { rules: gauntletRules, view: RaceView };
