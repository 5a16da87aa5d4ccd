import { rulesOfMode } from '@breakroom/2048/rules';
import type { ReplayKit } from '@breakroom/runs/playback';
import { ReplayView } from './replay-view';

export function replayKitOf(mode: string): ReplayKit {
  return { rules: rulesOfMode(mode), view: ReplayView, inputsPerSecond: 3 };
}
