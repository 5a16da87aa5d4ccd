import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { groupBy } from '../group-by';
import { StoreError, type ScoreRecord, type Warn } from '../store';
import { makeFolder, namesIn, syncFolder } from './disk';
import { DAILY_FOLDER, LEFTOVER_FILE } from './file-names';
import { readRemovedKeys, removedKeysFile } from './removed-keys';
import { ScoreFile } from './score-file';
import type { Replacements } from './score-text';
import type { FolderSize } from './storage-limit';
import { finishCommit, replaceFiles, type FileChange } from './transaction';

/** What a key takes in `removed.json`; and what a file takes in `commit.json`, or while empty. */
const REMOVED_KEY_BYTES = 40;
const FILE_BYTES = 40;
const OTHER_JSON_FILES = 2;
/** A copy whose file has gone counts too, so that it is kept aside and not overwritten. */
const DAY_FILE = /^(\d{4}-\d\d-\d\d)\.json(\.bak)?$/;

export interface FolderChange {
  readonly added: readonly ScoreRecord[];
  readonly replaced: Replacements;
  readonly removedKeys: readonly string[];
  /** Replaced in the same commit. */
  readonly otherFiles?: readonly FileChange[];
}

/** The folder's JSON files. A change rewrites only those that it touches, all or none. */
export class ScoreFolder {
  private readonly files = new Map<string | undefined, ScoreFile>();
  private removed = new Set<string>();

  constructor(
    readonly path: string,
    private readonly warn: Warn,
    private readonly timeZone: string,
  ) {}

  get removedKeys(): ReadonlySet<string> {
    return this.removed;
  }

  get size(): FolderSize['scores'] {
    const files = this.files.size + OTHER_JSON_FILES;
    let bytes = files * FILE_BYTES + this.removed.size * REMOVED_KEY_BYTES;
    for (const file of this.files.values()) bytes += file.bytes;
    return { bytes, files };
  }

  async load(): Promise<ScoreRecord[]> {
    await finishCommit(this.path);
    this.removed = await readRemovedKeys(this.path);
    const names = await namesIn(join(this.path, DAILY_FOLDER));
    const days = names.flatMap((name) => DAY_FILE.exec(name)?.[1] ?? []).sort();

    const byId = new Map<string, ScoreRecord>();
    for (const day of [undefined, ...new Set(days)]) {
      for (const record of await this.fileOf(day).load()) {
        const twin = byId.get(record.id);
        if (twin) {
          throw new StoreError(
            `Cannot open ${this.pathOf(day)}: the id ${record.id} is in ${this.pathOf(twin.day)} too.`,
          );
        }
        byId.set(record.id, record);
      }
    }
    return [...byId.values()];
  }

  /** `allow` may refuse the size that the files would have. */
  async save(
    { added, replaced, removedKeys, otherFiles = [] }: FolderChange,
    allow?: (size: FolderSize['scores']) => Promise<void>,
  ): Promise<void> {
    const addedByDay = groupBy(added, ({ day }) => day);
    const days = [
      ...new Set([...addedByDay.keys(), ...[...replaced.keys()].map(({ day }) => day)]),
    ];
    if (days.some((day) => day !== undefined)) await makeFolder(join(this.path, DAILY_FOLDER));

    const changes = await Promise.all(
      days.map((day) => this.fileOf(day).prepare(addedByDay.get(day) ?? [], replaced)),
    );
    const removed = removedKeys.length > 0 ? new Set([...this.removed, ...removedKeys]) : undefined;
    const { size } = this;
    const newKeys = (removed ?? this.removed).size - this.removed.size;
    const growth = changes.reduce(
      (sum, change) => sum + change.growth,
      newKeys * REMOVED_KEY_BYTES,
    );
    let isWritten = false;
    try {
      await allow?.({ ...size, bytes: size.bytes + growth });
      const keysFile = removed ? [removedKeysFile(this.path, removed)] : [];
      await replaceFiles(this.path, [...changes, ...keysFile, ...otherFiles]);
      isWritten = true;
    } finally {
      await Promise.all(changes.map((change) => change.settle(isWritten)));
    }
    this.removed = removed ?? this.removed;
  }

  /** One at a time, so that only one draft takes up room. */
  async updateCopies(): Promise<void> {
    for (const file of this.files.values()) await file.updateCopy();
  }

  async renewCopies(): Promise<void> {
    for (const file of this.files.values()) await file.renewCopy();
  }

  async deleteLeftovers(): Promise<void> {
    for (const folder of [this.path, join(this.path, DAILY_FOLDER)]) {
      const names = (await namesIn(folder)).filter((name) => LEFTOVER_FILE.test(name));
      for (const name of names) await rm(join(folder, name));
      if (names.length > 0) await syncFolder(folder);
    }
  }

  private fileOf(day: string | undefined): ScoreFile {
    const file =
      this.files.get(day) ?? new ScoreFile(this.pathOf(day), day, this.warn, this.timeZone);
    this.files.set(day, file);
    return file;
  }

  private pathOf(day: string | undefined): string {
    return join(this.path, day === undefined ? 'highscores.json' : `${DAILY_FOLDER}/${day}.json`);
  }
}
