import { StoreError, type FullRecord } from '../score-store';
import { sizeOf } from './disk';

/** More than a file's indentation adds to a record, or the log's fields to a run's inputs. */
const INDENTATION_BYTES = 100;
const REPLAY_LINE_BYTES = 200;
/** The score file and its last good copy. */
const COPIES = 2;

/** Keeps a generous estimate of the folder's size, and measures it only when that is too much. */
export class StorageLimit {
  private estimate = Infinity;

  constructor(
    private readonly folder: string,
    private readonly maxBytes: number,
  ) {}

  async reserve(writes: readonly FullRecord[]): Promise<void> {
    const needed = writes.reduce((sum, write) => sum + bytesFor(write), 0);
    if (this.estimate + needed > this.maxBytes) this.estimate = await sizeOf(this.folder);
    if (this.estimate + needed > this.maxBytes) {
      throw new StoreError(
        `${this.folder} holds ${this.estimate} bytes, and ${needed} more would pass its limit ` +
          `of ${this.maxBytes}. Raise --max-storage, or move to PostgreSQL.`,
      );
    }
    this.estimate += needed;
  }
}

function bytesFor({ record, replay }: FullRecord): number {
  const recordBytes = Buffer.byteLength(JSON.stringify(record)) + INDENTATION_BYTES;
  return COPIES * recordBytes + (replay ? REPLAY_LINE_BYTES + replay.inputs.length : 0);
}
