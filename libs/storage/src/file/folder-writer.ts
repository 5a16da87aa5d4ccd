import { setImmediate } from 'node:timers/promises';
import { digest, entryKey } from '../keys';
import { planWrites, type StoredEntries, type Plan } from '../plan';
import { StoreError, type Batches, type FullRecord, type ScoreRecord } from '../store';
import { linesFor } from './replay-line';
import type { ScoreIndex } from './score-index';
import type { FileChange } from './transaction';
import type { FolderParts, Upkeep } from './upkeep';

/** How many records of an import enter the index before other requests get a turn. */
const INDEX_SLICE = 5000;

/**
 * Makes one change at a time. Memory changes only after the disk has, so nobody reads a score that
 * a crash could lose.
 */
export class FolderWriter {
  private readonly stored: StoredEntries = {
    find: (key) => this.index.findByKey(key),
    hasId: (id) => this.index.find(id) !== undefined,
    hasReplay: (record) => this.parts.replays.has(record),
    isRemoved: (key) => this.parts.folder.removedKeys.has(digest(key)),
  };

  constructor(
    private readonly parts: FolderParts,
    private readonly index: ScoreIndex,
    private readonly upkeep: Upkeep,
  ) {}

  /** What would become of these. */
  plan(candidates: readonly FullRecord[]): Plan {
    return planWrites(candidates, this.stored);
  }

  /** Stores all of the batches or none. `onPlan` learns what becomes of each. */
  async write(
    batches: Batches,
    removedKeys: readonly string[],
    onPlan: (plan: Plan) => void,
  ): Promise<void> {
    const { folder, replays, limit } = this.parts;
    const records: ScoreRecord[] = [];
    const added: ScoreRecord[] = [];
    const replaced = new Map<ScoreRecord, ScoreRecord>();
    try {
      for await (const batch of batches) {
        const plan = this.plan(batch);
        onPlan(plan);
        if (plan.writes.length === 0) continue;
        const lines = await replays.withoutHeld(linesFor(plan.writes));
        await limit.allow({ scores: folder.size, log: replays.sizeWith(lines) });
        await replays.stage(lines);
        for (const { record } of plan.writes) {
          const known = this.index.find(record.id);
          if (known) replaced.set(known, record);
          else added.push(record);
          records.push(record);
        }
      }
      if (records.length === 0 && removedKeys.every((key) => folder.removedKeys.has(key))) return;
      await replays.commit(() =>
        folder.save({ added, replaced, removedKeys }, (scores) =>
          limit.allow({ scores, log: replays.sizeWith() }),
        ),
      );
    } catch (error) {
      // Lines that cannot be taken back belong to no entry, and the next write goes over them.
      await replays.rollBack().catch(() => undefined);
      throw StoreError.from(error, 'Cannot save scores');
    }
    this.upkeep.afterChange(replaced.keys());
    // This comes second, because an entry that gets its replay back replaces itself.
    this.upkeep.markInUse(records);
    await this.updateIndex(records);
  }

  /** No limit refuses this, and on a full disk it takes the spare room. */
  async remove(records: readonly ScoreRecord[], otherFiles?: readonly FileChange[]): Promise<void> {
    if (records.length === 0) return;
    const { folder, limit } = this.parts;
    const replaced = new Map(records.map((record) => [record, undefined]));
    const removedKeys = records.map((record) => digest(entryKey(record)));
    try {
      await limit.spare.lendTo(() => folder.save({ added: [], replaced, removedKeys, otherFiles }));
    } catch (error) {
      throw StoreError.from(error, 'Cannot remove scores');
    }
    this.index.update([], records);
    this.upkeep.afterChange(records);
  }

  private async updateIndex(records: readonly ScoreRecord[]): Promise<void> {
    for (let start = 0; start < records.length; start += INDEX_SLICE) {
      if (start > 0) await setImmediate();
      const slice = records.slice(start, start + INDEX_SLICE);
      this.index.update(
        slice,
        slice.flatMap(({ id }) => this.index.find(id) ?? []),
      );
    }
  }
}
