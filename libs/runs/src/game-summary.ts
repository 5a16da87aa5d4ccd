import { computed, type Signal } from '@angular/core';
import { injectBestSlot, injectRunSlot } from './formats';

export interface GameSummary {
  readonly best: number;
  readonly isUnderWay: boolean;
}

/** What this browser holds for a game, in any tab. */
export function injectGameSummary(game: string): Signal<GameSummary> {
  const run = injectRunSlot(game);
  const best = injectBestSlot(game);
  return computed(() => ({
    best: best.value()?.score ?? 0,
    isUnderWay: run.value()?.isUnderWay ?? false,
  }));
}

/** Of these modes, the one whose game under way was played last. */
export function injectLastUnderWay<Id extends string>(
  modes: readonly Id[],
): Signal<Id | undefined> {
  const slots = modes.map((id) => ({ id, slot: injectRunSlot(id) }));
  return computed(() => {
    const saves = slots.map(({ id, slot }) => ({ id, revision: 0, ...slot.value() }));
    return saves.filter(({ isUnderWay }) => isUnderWay).sort((a, b) => b.revision - a.revision)[0]
      ?.id;
  });
}
