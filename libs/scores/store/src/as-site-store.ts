import { boardKey } from '@breakroom/engine';
import { groupBy } from './group-by';
import { compareOnBoard } from './order';
import { standingOf } from './plan';
import type { FullRecord, ScoreStore, SiteStore } from './score-store';
import { matching } from './selection';

/** Gives a host's own `ScoreStore` the rest of a `SiteStore`, by way of memory. */
export function asSiteStore(store: ScoreStore): Omit<SiteStore, keyof ScoreStore> {
  if ('importBatches' in store) return store as SiteStore;
  return {
    async importBatches(batches, removed) {
      const records: FullRecord[] = [];
      for await (const batch of batches) records.push(...batch);
      return store.import({ records, removed });
    },
    async *standings(selection) {
      const all: FullRecord[] = [];
      for await (const full of store.records()) all.push(full);
      all.sort((a, b) => compareOnBoard(a.record, b.record));
      const isSelected = matching(selection);
      for (const board of groupBy(all, ({ record }) => boardKey(record)).values()) {
        for (const [index, { record, replay }] of board.entries()) {
          if (isSelected(record)) yield standingOf(record, index + 1, replay !== undefined);
        }
      }
    },
    room: () => Promise.resolve(undefined),
  };
}
