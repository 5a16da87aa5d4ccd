import { sql } from 'kysely';
import { rm, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { erase, type Erasure } from '../entries/remove-entries';
import { StoreError } from '../errors';
import { Draft, makePrivateFile, statIfPresent, sync, syncFolder } from './disk';
import { Sqlite } from './sqlite';

const MAX_AGE_MS = 23 * 3_600_000;
const RETRY_MS = 3_600_000;
/** After an administrator's change, the next snapshot waits this many times as long as one takes. */
const REST_FACTOR = 20;

/** A consistent copy of the database, for backup programs and for a database that is lost. */
export class Snapshot {
  /** Whether making one has found the database damaged. */
  hasMetDamage = false;

  private dueAt = 0;
  private restsUntil = 0;

  constructor(
    private readonly path: string,
    private readonly databasePath: string,
  ) {}

  get isDue(): boolean {
    // A clock that has been set back must not put it off.
    return Date.now() >= this.dueAt || this.dueAt - Date.now() > MAX_AGE_MS;
  }

  /** `begunAt` is when the last one was begun. The file is older if that one was never finished. */
  async load(begunAt: string | null): Promise<void> {
    const writtenAt = (await statIfPresent(this.path))?.mtimeMs ?? 0;
    this.dueAt = Math.min(writtenAt, Date.parse(begunAt ?? '1970')) + MAX_AGE_MS;
  }

  /** A restore should not show someone who has been hidden since. */
  renewSoon(): void {
    this.dueAt = Math.min(this.dueAt, this.restsUntil);
  }

  /** `noteTime` stores the time in the database, so that the copy knows its own age. */
  async renew(databaseBytes: number, noteTime: (time: string) => Promise<unknown>): Promise<void> {
    const start = Date.now();
    this.dueAt = start + MAX_AGE_MS;
    const [source, draft] = [new Sqlite(this.databasePath), await Draft.of(this.path)];
    try {
      await draft.discard();
      const disk = await statfs(dirname(this.path));
      if (disk.bavail * disk.bsize < databaseBytes)
        throw new StoreError('the disk has no room for it');
      await noteTime(new Date(start).toISOString());
      await makePrivateFile(draft.temporary);
      await sql`vacuum into ${draft.temporary}`.execute(source.db);
      await sync(draft.temporary);
      await draft.publish();
      this.restsUntil = Date.now() + (Date.now() - start) * REST_FACTOR;
    } catch (error) {
      this.hasMetDamage ||= source.hasMetDamage;
      this.dueAt = this.restsUntil = Date.now() + RETRY_MS;
      await draft.discard();
      throw error;
    } finally {
      await source.close();
    }
  }

  /** Erases in place. If that cannot be done, or what to erase is not known, the snapshot goes. */
  async erase(erasure: Erasure | undefined): Promise<void> {
    const isKnown = erasure && !('hasMoved' in erasure && erasure.hasMoved);
    if (isKnown && (await statIfPresent(this.path))) {
      const copy = new Sqlite(this.path);
      const isErased = await copy
        .transaction((db) => erase(db, erasure))
        .then(() => copy.wipeDeleted())
        .then(
          () => true,
          () => false,
        );
      await copy.close();
      if (isErased) return;
    }
    await this.discard();
  }

  /** Returns false if there was none. */
  async discard(): Promise<boolean> {
    const wasThere = !!(await statIfPresent(this.path));
    for (const suffix of ['', '-journal']) await rm(this.path + suffix, { force: true });
    await syncFolder(dirname(this.path));
    this.dueAt = 0;
    return wasThere;
  }
}
