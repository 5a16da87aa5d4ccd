import { messageOf, type ScoreRecord, type Warn } from '../store';
import { keyOf, keyText } from './replay-line';
import type { ReplayLog } from './replay-log';
import type { ScoreFolder } from './score-folder';
import type { StorageLimit } from './storage-limit';
import type { UnusedReplays } from './unused-replays';

const DELAY_MS = 500;
/** A log up to this size is compacted for any waste, and a larger one for this share of waste. */
const SMALL_LOG_BYTES = 16 * 2 ** 20;
const WASTE_SHARE = 0.05;

export interface FolderParts {
  readonly folder: ScoreFolder;
  readonly replays: ReplayLog;
  readonly limit: StorageLimit;
  readonly warn: Warn;
}

export type RunAlone = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** What follows a change, between other writes: last good copies, compacting and spare room. */
export class Upkeep {
  private timer: NodeJS.Timeout | undefined;
  private isCompacting = false;
  private isShortOfRoom = false;
  private isStopped = false;

  constructor(
    private readonly parts: FolderParts,
    private readonly unused: UnusedReplays,
    private readonly runAlone: RunAlone,
  ) {}

  /** `outdated` are the records that the change has raised or removed. */
  afterChange(outdated: Iterable<ScoreRecord> = []): void {
    for (const record of outdated) this.unused.outdated.add(keyText(keyOf(record)));
    if (this.isStopped) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.tidy().catch((error: unknown) => {
        this.parts.warn(`Cannot tidy the data folder: ${messageOf(error)}`);
      });
    }, DELAY_MS);
  }

  /** Frees all that can be freed, however little, and the strays too. */
  makeRoom(): void {
    this.isShortOfRoom = true;
    this.afterChange();
  }

  /** A run whose entry is back is in use again. */
  markInUse(records: readonly ScoreRecord[]): void {
    for (const key of records.map((record) => keyText(keyOf(record)))) {
      this.unused.outdated.delete(key);
      this.unused.strays.delete(key);
    }
  }

  /** Leaves nothing of the entries that have gone, in any file. No other change may be running. */
  async leaveNoCopies(): Promise<void> {
    const { folder, replays, limit } = this.parts;
    await folder.deleteLeftovers();
    await limit.spare.lendTo(() => folder.renewCopies());
    for (const keys of [this.unused.outdated, this.unused.strays]) {
      replays.forget([...keys]);
      keys.clear();
    }
    await replays.blankWaste();
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    await this.runAlone(() => this.updateCopies());
  }

  private async tidy(): Promise<void> {
    const { folder, replays, limit } = this.parts;
    await this.step(async () => {
      // Until then, a last good copy still needs the outdated runs.
      if (!(await this.updateCopies()) && !this.isShortOfRoom) return;
      const { outdated, strays } = this.unused;
      for (const keys of this.isShortOfRoom ? [outdated, strays] : [outdated]) {
        replays.forget([...keys]);
        keys.clear();
      }
    });
    if (this.isCompacting) return;
    this.isCompacting = true;
    try {
      while (!this.isStopped && this.isWorthCompacting()) await this.compact();
      this.isShortOfRoom = false;
    } finally {
      this.isCompacting = false;
      await this.step(() => limit.keepSpare({ scores: folder.size, log: replays.sizeWith() }));
    }
  }

  private isWorthCompacting(): boolean {
    const { replays } = this.parts;
    const { bytes } = replays.sizeWith();
    const isEager = this.isShortOfRoom || bytes <= SMALL_LOG_BYTES;
    return replays.waste > (isEager ? 0 : bytes * WASTE_SHARE);
  }

  private async compact(): Promise<void> {
    const { replays, limit } = this.parts;
    for (let next: number | undefined = 0; next !== undefined;) {
      const start: number = next;
      next = await this.step(() => limit.spare.lendTo(() => replays.compactFrom(start)));
    }
  }

  /** Returns false on failure. */
  private async updateCopies(): Promise<boolean> {
    const { folder, limit, warn } = this.parts;
    try {
      await limit.spare.lendTo(() => folder.updateCopies());
      return true;
    } catch (error) {
      warn(`Cannot update the last good copy of the scores: ${messageOf(error)}`);
      return false;
    }
  }

  private step<Result>(task: () => Promise<Result>): Promise<Result | undefined> {
    return this.runAlone(async () => (this.isStopped ? undefined : task()));
  }
}
