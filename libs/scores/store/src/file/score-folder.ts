import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { groupBy } from '../group-by';
import { StoreError, type ScoreRecord, type Warn } from '../score-store';
import { namesIn, syncFolder } from './disk';
import { readRemovedKeys, removedKeysFile } from './removed-keys';
import { ScoreFile } from './score-file';
import type { Replacements } from './score-text';
import { finishCommit, replaceFiles } from './transaction';

const DAILY_FOLDER = 'daily';
/** A copy whose file has gone counts too, so that it is kept aside and not overwritten. */
const DAY_FILE = /^(\d{4}-\d\d-\d\d)\.json(\.bak)?$/;

export interface FolderChange {
  readonly added: readonly ScoreRecord[];
  readonly replaced: Replacements;
  readonly removedKeys: readonly string[];
}

/** The folder's JSON files. A change rewrites only those that it touches, all or none. */
export class ScoreFolder {
  private readonly files = new Map<string | undefined, ScoreFile>();
  private removed = new Set<string>();

  constructor(
    private readonly path: string,
    private readonly warn: Warn,
    private readonly timeZone: string,
  ) {}

  get removedKeys(): ReadonlySet<string> {
    return this.removed;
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

  async save({ added, replaced, removedKeys }: FolderChange): Promise<void> {
    const addedByDay = groupBy(added, ({ day }) => day);
    const days = [
      ...new Set([...addedByDay.keys(), ...[...replaced.keys()].map(({ day }) => day)]),
    ];
    if (days.some((day) => day !== undefined)) await this.makeDailyFolder();

    const changes = await Promise.all(
      days.map((day) => this.fileOf(day).prepare(addedByDay.get(day) ?? [], replaced)),
    );
    const removed = removedKeys.length > 0 ? new Set([...this.removed, ...removedKeys]) : undefined;
    let isWritten = false;
    try {
      await replaceFiles(
        this.path,
        removed ? [...changes, removedKeysFile(this.path, removed)] : changes,
      );
      isWritten = true;
    } finally {
      await Promise.all(changes.map((change) => change.settle(isWritten)));
    }
    this.removed = removed ?? this.removed;
  }

  async close(): Promise<void> {
    await Promise.all([...this.files.values()].map((file) => file.close()));
  }

  private async makeDailyFolder(): Promise<void> {
    const made = await mkdir(join(this.path, DAILY_FOLDER), { recursive: true });
    if (made) await syncFolder(this.path);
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
