import { boardKey } from '@breakroom/engine';
import { randomUUID } from 'node:crypto';
import { groupBy } from './group-by';
import { compareOnBoard } from './order';
import { standingOf } from './plan';
import type { FullRecord, ScoreRecord, ScoreStore, SiteExtras, SiteStore } from './score-store';
import { matching } from './selection';

/** Gives a host's own `ScoreStore` the rest of a `SiteStore`, by way of memory. */
export function asSiteStore(store: ScoreStore): SiteExtras {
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
    async bestsAbove(board, score, count) {
      const bests = await store.list(board, { limit: Number.MAX_SAFE_INTEGER, distinct: true });
      return bests.filter((entry) => entry.score >= score).slice(-count);
    },
    async recordsOn({ game, day }) {
      const records: ScoreRecord[] = [];
      for await (const { record } of store.records({ game }))
        if (record.day === day) records.push(record);
      return records.sort(compareOnBoard);
    },
    // Such a store cannot say what has changed, so everything may have.
    revisionsOf: (boards) => Promise.resolve(boards.map(() => randomUUID())),
    room: () => Promise.resolve(undefined),
  };
}
