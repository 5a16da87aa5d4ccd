import { StoreError, type FullRecord } from '../score-store';
import { sizeOf } from './disk';

/** More than a record takes beside its name and player, in any one of the files that hold it. */
const BYTES_PER_COPY = 300;
/** The score file, its last good copy and the replay log. */
const COPIES = 3;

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

function bytesFor({ record: { name, player = '' }, replay }: FullRecord): number {
  return (
    COPIES * (BYTES_PER_COPY + Buffer.byteLength(name + player)) + (replay?.inputs.length ?? 0)
  );
}
