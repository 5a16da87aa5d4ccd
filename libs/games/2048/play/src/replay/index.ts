import { rules2048, rulesOfMode } from '@breakroom/2048/rules';
import type { ReplayKit } from '@breakroom/runs/playback';
import { ReplayView } from './replay-view';

export function replayKitOf(mode: string): ReplayKit {
  return { rules: rulesOfMode(mode), view: ReplayView, inputsPerSecond: 3 };
}

/** @deprecated Use `replayKitOf('2048')`. */
export const REPLAY: ReplayKit = replayKitOf(rules2048.id);
