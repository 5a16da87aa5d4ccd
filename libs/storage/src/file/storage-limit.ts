import { statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { StoreError, type DiskUsage } from '../store';
import { sizeOf } from './disk';
import { OWN_FILE, SPARE_ROOM } from './file-names';
import type { LogSize } from './replay-log';
import { SpareRoom, isDiskFull } from './spare-room';

/** A disk gives out whole blocks, so each file may take this much more than its size. */
const BLOCK_BYTES = 4096;

export interface FolderSize {
  /** Of the JSON files, without their last good copies. */
  readonly scores: { readonly bytes: number; readonly files: number };
  readonly log: LogSize;
}

class FolderFull extends StoreError {}

export function isLackOfRoom(error: unknown): boolean {
  return error instanceof FolderFull || (error instanceof StoreError && isDiskFull(error.cause));
}

/** Keeps the folder within its limit, with room left to remove entries and to compact the log. */
export class StorageLimit {
  readonly spare: SpareRoom;
  /** Of files that were kept aside, or are not Breakroom's. */
  private otherBytes = Infinity;

  constructor(
    private readonly folder: string,
    private readonly maxBytes: number,
  ) {
    this.spare = new SpareRoom(join(folder, SPARE_ROOM));
  }

  /** Rejects unless the folder may grow to this size. */
  async allow(size: FolderSize): Promise<void> {
    if (this.peakOf(size) + this.spare.bytes <= this.maxBytes) return;
    await this.measureOthers();
    const peak = this.peakOf(size);
    if (peak > this.maxBytes) {
      throw new FolderFull(
        `${this.folder} would need ${peak} bytes, and its limit is ${this.maxBytes}. ` +
          'Raise --max-storage, remove entries, or move to PostgreSQL.',
      );
    }
    await this.spare.resize(Math.min(this.spare.bytes, this.maxBytes - peak));
  }

  /** Holds on to the disk space that a removal would need, as far as the limit lets it. */
  async keepSpare(size: FolderSize): Promise<void> {
    await this.measureOthers();
    const wanted = workingBytesOf(size) + size.scores.files * BLOCK_BYTES;
    await this.spare.resize(Math.max(0, Math.min(wanted, this.maxBytes - this.peakOf(size))));
  }

  async room(size: FolderSize): Promise<Omit<DiskUsage, 'isFull'>> {
    await this.measureOthers();
    const usedBytes = this.peakOf(size);
    const disk = await statfs(this.folder);
    const onDisk = disk.bavail * disk.bsize - size.scores.bytes;
    const freeBytes = Math.max(0, Math.min(this.maxBytes - usedBytes, onDisk));
    return { usedBytes, freeBytes, limitBytes: this.maxBytes };
  }

  private peakOf(size: FolderSize): number {
    return this.otherBytes + 2 * size.scores.bytes + size.log.bytes + workingBytesOf(size);
  }

  private async measureOthers(): Promise<void> {
    this.otherBytes = await sizeOf(this.folder, (name) => !OWN_FILE.test(name));
  }
}

/** Drafts of the JSON files and a step of compacting are never written at the same time. */
function workingBytesOf({ scores, log }: FolderSize): number {
  return Math.max(scores.bytes, log.stepBytes);
}
