import { randomBytes } from 'node:crypto';
import { appendFile, rm, truncate } from 'node:fs/promises';
import { StoreError, codeOf, messageOf } from '../errors';
import { PRIVATE_FILE, statIfPresent } from './disk';

const PIECE_BYTES = 2 ** 20;

export function isDiskFull(error: unknown): boolean {
  if (error instanceof StoreError && error.cause) return isDiskFull(error.cause);
  // SQLite reports a quota as an I/O error, and its driver gives no code for some statements.
  return (
    /disk is full|disk I\/O error/.test(messageOf(error)) ||
    ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error) ?? '')
  );
}

/** A file of filler that is given up when the disk is full, so that entries can still be removed. */
export class SpareRoom {
  constructor(private readonly path: string) {}

  /** Grows only as far as the disk lets it. */
  async resize(wanted: number): Promise<void> {
    const size = (await statIfPresent(this.path))?.size ?? 0;
    if (size > wanted) await truncate(this.path, wanted);
    try {
      for (let bytes = size; bytes < wanted; bytes += PIECE_BYTES) {
        // Zeros would take no room on a disk that compresses.
        const filler = randomBytes(Math.min(PIECE_BYTES, wanted - bytes));
        await appendFile(this.path, filler, { mode: PRIVATE_FILE });
      }
    } catch (error) {
      if (!isDiskFull(error)) throw error;
    }
  }

  /** Does the work, and if the disk is too full for it, again in the spare room. */
  async lendTo<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (!isDiskFull(error)) throw error;
      await rm(this.path, { force: true });
      return work();
    }
  }
}
