// Keeps highscores.json and the database in step. A write goes in this order:
//
//   1. The new file is written beside the old one, so a full disk fails the whole transaction.
//   2. The database commits, with the digests of the file before and after.
//   3. The new file replaces the old.
//
// After a kill, a file with either digest is therefore ours. Any other was edited, and wins.
import { hash } from 'node:crypto';
import type { StorageLog } from '../database';
import { messageOf } from '../errors';
import type { Db } from '../tables';
import { Draft, keptPath, readIfPresent, replaceFile, statIfPresent } from './disk';
import { readScoreFile, replaceAllTimeBoards } from './read-score-file';
import { ScoreText, takeChangedBlocks } from './score-text';
import { isDiskFull } from './spare-room';
import type { Sqlite } from './sqlite';

export class ScoreFile {
  bytes = 0;

  /** Whether the file may differ from the database, so that the next write must replace it. */
  private isOwed = false;
  /** Undefined until the first write, so that starting does not take longer with more entries. */
  private text: ScoreText | undefined;
  private draft: Draft | undefined;
  private digest: string | null = null;
  private hostFields: object = {};
  /** The file as this process last saw it, to detect outside edits. */
  private knownState: string | undefined;
  private hasDigestBefore = false;

  constructor(
    readonly path: string,
    private readonly sqlite: Sqlite,
    private readonly log: StorageLog,
  ) {}

  /** Reads the file if it is not ours, and returns whether it did. Call it first. */
  async load(timeZone: string): Promise<boolean> {
    const known = await this.sqlite.db
      .selectFrom('breakroom_folder')
      .selectAll()
      .executeTakeFirstOrThrow();
    this.hostFields = JSON.parse(known.host_fields) as object;
    this.hasDigestBefore = known.digest_before !== null;
    this.knownState = await this.currentState();
    const bytes = await readIfPresent(this.path);
    this.digest = bytes ? hash('sha256', bytes) : null;
    this.bytes = bytes?.length ?? 0;
    this.isOwed = !bytes || this.digest !== known.digest;
    if (bytes && !this.isOwed) return this.rewriteAsItIs(bytes).then(() => false);

    const isOurs = bytes && this.digest === known.digest_before;
    const document = isOurs
      ? undefined
      : await readScoreFile(this.path, bytes, {
          timeZone,
          log: this.log,
          canRestore: known.digest !== null,
        });
    if (document) this.hostFields = document.extras;
    await this.commit((db) =>
      document ? replaceAllTimeBoards(db, document, this.path, this.log) : Promise.resolve(),
    );
    await this.publish();
    return !!document;
  }

  /** Steps 1 and 2, which `publish` must follow. `allow` may refuse the file's new size. */
  async commit<Result>(
    work: (db: Db) => Promise<Result>,
    allow?: (bytes: number) => Promise<void>,
  ): Promise<Result> {
    const draft = await Draft.of(this.path);
    try {
      const [result, text] = await this.sqlite.transaction(async (db) => {
        const done = await work(db);
        const changed = await takeChangedBlocks(db);
        const isStale = this.isOwed || changed.length > 0;
        const [next] = isStale
          ? await Promise.all([
              ScoreText.read(db, this.hostFields, this.text, changed),
              this.keepOutsideEdit(),
            ])
          : [];
        const noting =
          next &&
          db
            .updateTable('breakroom_folder')
            .set({
              digest: next.digest,
              digest_before: this.digest,
              host_fields: JSON.stringify(this.hostFields),
            })
            .execute();
        await Promise.all([allow?.(next?.bytes ?? this.bytes), noting]);
        if (next) await draft.write(next.contents);
        return [done, next] as const;
      });
      if (text)
        [this.text, this.draft, this.isOwed, this.hasDigestBefore] = [text, draft, true, true];
      return result;
    } catch (error) {
      await draft.discard();
      throw error;
    }
  }

  /** Step 3. If it fails, the write stays owed. */
  async publish(): Promise<void> {
    const { draft, text } = this;
    if (!draft || !text) return;
    this.draft = undefined;
    await draft.publish();
    [this.digest, this.bytes, this.isOwed] = [text.digest, text.bytes, false];
    this.knownState = await this.currentState();
  }

  /**
   * Makes any write that is owed, also over an outside edit, and notes that none is. From then on,
   * the file before the last write counts as one that was put back.
   */
  async settle(): Promise<void> {
    if ((await this.currentState()) !== this.knownState) this.isOwed = true;
    if (this.isOwed) await this.commit(() => Promise.resolve());
    await this.publish();
    if (!this.hasDigestBefore) return;
    await this.sqlite.db.updateTable('breakroom_folder').set({ digest_before: null }).execute();
    this.hasDigestBefore = false;
  }

  /** This finds a bad mount while the administrator is watching. */
  private async rewriteAsItIs(bytes: Buffer): Promise<void> {
    try {
      await replaceFile(this.path, [bytes]);
      this.knownState = await this.currentState();
    } catch (error) {
      if (!isDiskFull(error)) throw error;
      this.log.warn(`Cannot write ${this.path}, so scores may be refused: ${messageOf(error)}`);
    }
  }

  private async keepOutsideEdit(): Promise<void> {
    const state = await this.currentState();
    if (state === this.knownState) return;
    const bytes = await readIfPresent(this.path);
    const digest = bytes ? hash('sha256', bytes) : null;
    if (bytes && digest !== this.digest) {
      const kept = keptPath(this.path, 'edited');
      await replaceFile(kept, [bytes]);
      this.log.warn(
        `${this.path} changed while the server was running. The change is not applied, but is ` +
          `kept as ${kept}. Stop the server before you edit the file.`,
      );
    }
    [this.knownState, this.digest] = [state, digest];
  }

  private async currentState(): Promise<string | undefined> {
    const stats = await statIfPresent(this.path);
    return stats && [stats.ino, stats.size, stats.mtimeMs].join();
  }
}
