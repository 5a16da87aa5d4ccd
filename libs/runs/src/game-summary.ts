import { computed, type Signal } from '@angular/core';
import { injectBestSlot, injectRunSlot } from './formats';

export interface GameSummary {
  readonly best: number;
  readonly isUnderWay: boolean;
  /** Higher for a game that was played later. */
  readonly revision?: number;
}

/** What this browser holds for a game, in any tab. */
export function injectGameSummary(game: string): Signal<GameSummary> {
  const run = injectRunSlot(game);
  const best = injectBestSlot(game);
  return computed(() => ({
    best: best.value()?.score ?? 0,
    isUnderWay: run.value()?.isUnderWay ?? false,
    revision: run.value()?.revision,
  }));
}
