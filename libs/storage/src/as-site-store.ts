import { boardKey } from '@breakroom/engine';
import { randomUUID } from 'node:crypto';
import { groupBy } from './group-by';
import type { OfficeStore } from './office';
import { compareOnBoard } from './order';
import { publicEntry, shownRecord, standingOf } from './plan';
import {
  StoreError,
  type FullRecord,
  type ScoreRecord,
  type ScoreStore,
  type SiteExtras,
  type SiteStore,
} from './score-store';
import { matching } from './selection';

const unsupported = (): Promise<never> =>
  Promise.reject(new StoreError("This needs one of Breakroom's own stores."));

/** It has nowhere to keep settings. Changes are still logged. */
const NO_OFFICE: OfficeStore = {
  setup: () => Promise.resolve({ players: [], cups: [] }),
  auditEvents: () => Promise.resolve([]),
  addAuditEvent: () => Promise.resolve(),
  players: unsupported,
  changePlayers: unsupported,
  addTournaments: unsupported,
  removeTournament: unsupported,
  erase: unsupported,
  countEntries: unsupported,
};

/** Gives a host's own `ScoreStore` the rest of a `SiteStore`, by way of memory. */
export function asSiteStore(store: ScoreStore): SiteExtras {
  if ('importBatches' in store) return store as SiteStore;
  return {
    office: NO_OFFICE,
    previewImport: unsupported,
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
          if (isSelected(record))
            yield standingOf(record, publicEntry(record, index + 1, replay !== undefined));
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
      return records.sort(compareOnBoard).map((record) => shownRecord(record));
    },
    // Such a store cannot say what has changed, so everything may have.
    revisionsOf: (boards) => Promise.resolve(boards.map(() => randomUUID())),
    room: () => Promise.resolve(undefined),
  };
}
