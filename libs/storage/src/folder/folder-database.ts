import { sql } from 'kysely';
import { rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database, DiskUsage, StorageLog, WriteOptions } from '../database';
import type { Erasure } from '../entries/remove-entries';
import { StoreError, codeOf, messageOf } from '../errors';
import { Queue } from '../queue';
import type { Db, Tables } from '../tables';
import { namesIn, syncFolder } from './disk';
import { LEFTOVER_FILE, OLD_DAILY_FOLDER } from './file-names';
import type { ScoreFile } from './score-file';
import type { Snapshot } from './snapshot';
import { takeNextSnapshotNumber } from './snapshot-number';
import { isDiskFull, type SpareRoom } from './spare-room';
import { Sqlite } from './sqlite';

/** Browsers send a waiting score more often than this, so a site that is still full says so. */
const FULL_FOR_MS = 5 * 60_000;
const UPKEEP_AFTER_WRITE_MS = 500;
const UPKEEP_EVERY_MS = 60_000;
const SNAPSHOT_CHECK_MS = 1000;
/** A removal writes the pages that it frees to the log. The spare room holds up to this much. */
const MAX_SPARE_LOG_BYTES = 64 * 2 ** 20;
const MIN_SPARE_BYTES = 256 * 1024;

interface FolderParts {
  readonly folder: string;
  readonly maxBytes: number;
  readonly log: StorageLog;
  readonly lock: { close(): void };
  readonly writer: Sqlite;
  readonly scoreFile: ScoreFile;
  readonly snapshot: Snapshot;
  readonly spare: SpareRoom;
}

class FolderFull extends StoreError {}

/** SQLite and highscores.json. Reads have connections of their own, so no write holds them up. */
export class FolderDatabase implements Database {
  readonly read: Db;
  readonly slowRead: Db;
  revision = 0;

  private readonly readers: readonly [Sqlite, Sqlite];
  private readonly writes = new Queue();
  /** Making a snapshot and erasing take turns, or the new snapshot could hold what was erased. */
  private readonly copies = new Queue();
  private readonly timers: Partial<Record<'soon' | 'regular' | 'snapshot', NodeJS.Timeout>> = {};
  /** Of the database's pages, as of the last write. */
  private bytes = 0;
  private fullUntil = 0;
  private hasCopiesToClear = false;
  private isClosing = false;

  constructor(private readonly parts: FolderParts) {
    this.readers = [new Sqlite(parts.writer.path), new Sqlite(parts.writer.path)];
    [this.read, this.slowRead] = [this.readers[0].db, this.readers[1].db];
  }

  /** Finishes what the last process may have left undone. `hasChanged` is for an upgrade or an edited file. */
  async start(hasChanged: boolean): Promise<void> {
    const { is_erasing, snapshot_at } = await this.read
      .selectFrom('breakroom_folder')
      .selectAll()
      .executeTakeFirstOrThrow();
    this.hasCopiesToClear = !!is_erasing;
    this.bytes = await bytesOf(this.read);
    await this.parts.snapshot.load(snapshot_at);
    if (hasChanged) this.parts.snapshot.renewSoon();
    if (this.hasCopiesToClear) await this.copies.run(() => this.clearCopies()).catch(this.warn);
    this.timers.regular = setInterval(this.upkeepSoon, UPKEEP_EVERY_MS).unref();
    this.timers.snapshot = setInterval(() => {
      if (this.parts.snapshot.isDue) this.upkeepSoon();
    }, SNAPSHOT_CHECK_MS).unref();
    this.upkeepSoon();
  }

  write<Result>(work: (db: Db) => Promise<Result>, options: WriteOptions): Promise<Result> {
    const { erases } = options;
    const commit = (): Promise<Result> => this.writes.run(() => this.commit(work, options));
    if (!erases) return commit();
    return this.copies.run(async () => {
      const hadCopiesToClear = this.hasCopiesToClear;
      const result = await commit();
      await this.clearCopies(hadCopiesToClear ? undefined : erases);
      return result;
    });
  }

  /** A full site stays ready, or a proxy would cut off the games and the means to free it. */
  check(): Promise<void> {
    return Promise.resolve();
  }

  async usage(): Promise<DiskUsage> {
    const { folder, maxBytes, scoreFile } = this.parts;
    const usedBytes = this.bytes + scoreFile.bytes;
    const disk = await statfs(folder);
    const freeBytes = Math.max(
      0,
      Math.min(maxBytes - usedBytes, disk.bavail * disk.bsize - scoreFile.bytes),
    );
    return {
      usedBytes,
      freeBytes,
      limitBytes: maxBytes,
      isFull: Date.now() < this.fullUntil || freeBytes === 0,
    };
  }

  async close(): Promise<void> {
    const { writer, scoreFile, lock } = this.parts;
    this.isClosing = true;
    clearTimeout(this.timers.soon);
    clearInterval(this.timers.regular);
    clearInterval(this.timers.snapshot);
    await this.writes.run(() => scoreFile.settle()).catch(this.warn);
    await this.copies.run(() => this.writes.run(() => this.noteDamage())).catch(this.warn);
    await Promise.all(this.readers.map((reader) => reader.close()));
    await writer.close();
    lock.close();
  }

  private async commit<Result>(
    work: (db: Db) => Promise<Result>,
    { kind, erases }: WriteOptions,
  ): Promise<Result> {
    const { maxBytes, scoreFile, snapshot, writer } = this.parts;
    const [bytesBefore, fileBytesBefore] = [this.bytes, scoreFile.bytes];
    const usedBefore = bytesBefore + fileBytesBefore;
    // Past the limit, a post is refused unless it changes nothing, even if it fits in the pages in use.
    const isBarred = kind === 'post' && usedBefore > maxBytes;
    let bytes = bytesBefore;
    const attempt = (): Promise<Result> =>
      scoreFile.commit(
        async (db) => {
          const changes = isBarred && (await changesOf(db));
          const result = await work(db);
          if (isBarred && changes !== (await changesOf(db))) this.checkRoom(usedBefore);
          if (erases) await db.updateTable('breakroom_folder').set({ is_erasing: true }).execute();
          return result;
        },
        async (fileBytes) => {
          bytes = await bytesOf(writer.db);
          // What takes no more room than it frees is allowed on a full site.
          if (kind !== 'change' && bytes + fileBytes > usedBefore)
            this.checkRoom(bytes + fileBytes);
        },
      );
    try {
      const result = await (kind === 'change' ? this.withSpareRoom(attempt) : attempt());
      this.hasCopiesToClear ||= !!erases;
      this.bytes = bytes;
      if (kind !== 'post') snapshot.renewSoon();
      await scoreFile.publish();
      if (bytes !== bytesBefore || scoreFile.bytes !== fileBytesBefore) this.fullUntil = 0;
      return result;
    } catch (error) {
      // An import that is too large says nothing about the site.
      if (kind === 'post' && (error instanceof FolderFull || isDiskFull(error)))
        this.fullUntil = Date.now() + FULL_FOR_MS;
      // An error with no code is the work's own, or a `StoreError` already.
      throw codeOf(error) ? StoreError.from(error, 'Cannot save') : error;
    } finally {
      this.revision++;
      this.upkeepSoon();
    }
  }

  /** If the disk is too full for the work, it gets the spare room, and then the snapshot's too. */
  private async withSpareRoom<Result>(work: () => Promise<Result>): Promise<Result> {
    const { log, snapshot, spare } = this.parts;
    return spare.lendTo(work).catch(async (error: unknown) => {
      if (!messageOf(error).includes('disk is full') || !(await snapshot.discard())) throw error;
      log.warn(
        'The disk is full, so the snapshot has made way. The next is made when there is room.',
      );
      return work();
    });
  }

  private checkRoom(used: number): void {
    const { folder, maxBytes } = this.parts;
    if (used <= maxBytes) return;
    throw new FolderFull(
      `${folder} would need ${used} bytes, and its limit is ${maxBytes}. Raise --max-storage, remove entries, or move to PostgreSQL.`,
    );
  }

  /** Leaves nothing that has been erased in any file. Run it in `copies`. */
  private async clearCopies(erasure?: Erasure): Promise<void> {
    const { folder, scoreFile, snapshot, writer } = this.parts;
    try {
      await snapshot.erase(erasure);
      await this.writes.run(async () => {
        await this.withSpareRoom(() => scoreFile.settle());
        await deleteLeftovers(folder);
        await this.withSpareRoom(() => writer.wipeDeleted());
        await this.note({ is_erasing: false });
      });
      this.hasCopiesToClear = false;
    } catch (error) {
      throw new StoreError(
        `The entries are gone, but clearing their copies must be tried again: ${messageOf(error)}`,
      );
    }
  }

  private readonly upkeepSoon = (): void => {
    if (this.isClosing) return;
    this.timers.soon ??= setTimeout(() => {
      this.timers.soon = undefined;
      this.upkeep().catch(this.warn);
    }, UPKEEP_AFTER_WRITE_MS).unref();
  };

  private async upkeep(): Promise<void> {
    const { scoreFile, snapshot, spare } = this.parts;
    await this.writes.run(async () => {
      await this.noteDamage();
      await scoreFile.settle();
      await spare.resize(
        MIN_SPARE_BYTES + scoreFile.bytes + Math.min(this.bytes, MAX_SPARE_LOG_BYTES),
      );
    });
    await this.copies.run(async () => {
      if (this.hasCopiesToClear && !this.isClosing) await this.clearCopies();
      if (!snapshot.isDue || this.isClosing) return;
      await snapshot
        .renew(this.bytes, (time) => this.writes.run(() => this.noteSnapshot(time)))
        .catch((error: unknown) => {
          throw new StoreError(`Cannot make a snapshot of the database: ${messageOf(error)}`);
        });
    });
  }

  private async noteSnapshot(time: string): Promise<void> {
    await this.note({ snapshot_at: time });
    await takeNextSnapshotNumber(this.parts.writer);
  }

  private async noteDamage(): Promise<void> {
    if (
      ![this.parts.writer, this.parts.snapshot, ...this.readers].some(
        ({ hasMetDamage }) => hasMetDamage,
      )
    )
      return;
    await this.note({ is_suspect: true });
    throw new StoreError(
      'The database is damaged. Restart the server to restore it from its snapshot.',
    );
  }

  private async note(fields: Partial<Tables['breakroom_folder']>): Promise<void> {
    await this.parts.writer.db.updateTable('breakroom_folder').set(fields).execute();
  }

  private readonly warn = (error: unknown): void => {
    this.parts.log.warn(messageOf(error));
  };
}

/** The database's pages that are in use. */
async function bytesOf(db: Db): Promise<number> {
  const { rows } = await sql<{
    bytes: number;
  }>`select (page_count - freelist_count) * page_size as bytes
    from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(db);
  return rows[0]?.bytes ?? 0;
}

async function changesOf(db: Db): Promise<number | undefined> {
  return (await sql<{ count: number }>`select total_changes() as count`.execute(db)).rows[0]?.count;
}

async function deleteLeftovers(dataFolder: string): Promise<void> {
  for (const folder of [dataFolder, join(dataFolder, OLD_DAILY_FOLDER)]) {
    const names = (await namesIn(folder)).filter((name) => LEFTOVER_FILE.test(name));
    for (const name of names) await rm(join(folder, name));
    if (names.length > 0) await syncFolder(folder);
  }
}
