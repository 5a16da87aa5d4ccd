import type { SaveSlot } from '@breakroom/browser';
import { injectRunSlot, trySlotName, type SavedRun } from '@breakroom/runs';

const [EVEN_DAY, ODD_DAY] = ['1970-01-01', '1970-01-02'];

/** Gives a function that finds the slot for a day's try. It may hold another day's. */
export function injectTrySlots(game: string): (day: string) => SaveSlot<SavedRun> {
  const [even, odd] = [
    injectRunSlot(trySlotName(game, EVEN_DAY)),
    injectRunSlot(trySlotName(game, ODD_DAY)),
  ];
  return (day) => (trySlotName(game, day) === trySlotName(game, EVEN_DAY) ? even : odd);
}

/** Whether a save holds a try on this seed with at least one input. */
export function isBegun(run: SavedRun | undefined, seed: string): boolean {
  return run?.seed === seed && !run.isPractice && (run.isUnderWay || !!run.isDone);
}
