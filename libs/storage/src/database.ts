import type { Erasure } from './entries/remove-entries';
import type { Db } from './tables';

export interface WriteOptions {
  /**
   * A post must be quick, and the others may be long. A post or an import is refused when storage
   * is full, and a change never is, because it may be what frees the room.
   */
  readonly kind: 'post' | 'import' | 'change';
  /** What the work passes to `erase`, so that it leaves every other copy too. */
  readonly erases?: Erasure;
}

export interface DiskUsage {
  readonly usedBytes: number;
  readonly limitBytes: number;
  /** What is left under the limit or on the disk, whichever is less. */
  readonly freeBytes: number;
  /** Whether scores are being refused for want of room. */
  readonly isFull: boolean;
}

export interface StorageLog {
  info(message: string): void;
  /** For a fault that storage has worked around. */
  warn(message: string): void;
}

/** SQLite in the data folder, or PostgreSQL. Whatever fails in either is a `StoreError`. */
export abstract class Database {
  /** For what a page waits for. Each statement sees one moment. */
  abstract readonly read: Db;
  /** For a statement that may go over a whole table. It holds up no page. */
  abstract readonly slowRead: Db;
  /** Changes with every write. Undefined on PostgreSQL, where other replicas write too. */
  abstract readonly revision: number | undefined;

  /** One transaction, while no other write runs. Resolves once it is on disk. */
  abstract write<Result>(work: (db: Db) => Promise<Result>, options: WriteOptions): Promise<Result>;
  /** Rejects while the site should not be sent requests. */
  abstract check(): Promise<void>;
  /** Undefined on PostgreSQL. */
  abstract usage(): Promise<DiskUsage | undefined>;
  /** Finishes the writes that it has accepted. */
  abstract close(): Promise<void>;
}
