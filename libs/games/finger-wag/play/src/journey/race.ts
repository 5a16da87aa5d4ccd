import { journeyRules, type JourneyState } from '@breakroom/finger-wag/rules';
import type { RaceKit } from '@breakroom/runs/playback';
import { RaceView } from '../replay/race-view';

/** More than any battle has turns. */
const STOP_LENGTH = 1000;

/** Battles differ in length, so two journeys are level when they face the same choice. */
function progressOf({ results, phase }: JourneyState): number {
  const step = phase.kind === 'battle' ? 2 + phase.battle.turn : phase.kind === 'rival' ? 1 : 0;
  return results.length * STOP_LENGTH + step;
}

export const RACE: RaceKit = { rules: journeyRules, view: RaceView, progressOf };
