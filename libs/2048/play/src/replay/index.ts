import { rules2048 } from '@breakroom/2048/rules';
import type { ReplayKit } from '@breakroom/runs/playback';
import { rulesOfMode } from '../sizes';
import { ReplayView } from './replay-view';

export function replayKitOf(mode: string): ReplayKit {
  return { rules: rulesOfMode(mode), view: ReplayView, inputsPerSecond: 3 };
}

/** The kit for 4×4. */
export const REPLAY: ReplayKit = replayKitOf(rules2048.id);
