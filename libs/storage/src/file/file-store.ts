import { boardKey, isDaily, type Board, type DailyBoard, type Run } from '@breakroom/engine';
import type { Entry, ImportResult } from '@breakroom/contract';
import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { BatchQueue } from '../batch-queue';
import {
  addToResult,
  candidateOf,
  outcomesOf,
  publicEntry,
  shownRecord,
  standingOf,
  type Plan,
} from '../plan';
import {
  StoreError,
  messageOf,
  type Batches,
  type FullRecord,
  type ListQuery,
  type Owner,
  type DiskUsage,
  type ScoreRecord,
  type Selection,
  type ShownRecord,
  type Store,
  type Standing,
  type SubmitOutcome,
  type VerifiedScore,
  type Warn,
} from '../store';
import { matching } from '../selection';
import { hideFromOthers, makeFolder, namesIn } from './disk';
import { DAILY_FOLDER, OWN_FILE, REPLAY_LOG } from './file-names';
import { FileOffice } from './file-office';
import { lockFolder } from './folder-lock';
import { FolderWriter } from './folder-writer';
import type { RankedRecord } from './ranking';
import { ReplayLog } from './replay-log';
import { ScoreFolder } from './score-folder';
import { ScoreIndex } from './score-index';
import { readSite, type Site } from './site-file';
import { StorageLimit, isLackOfRoom } from './storage-limit';
import { findUnusedReplays } from './unused-replays';
import { Upkeep, type FolderParts, type RunAlone } from './upkeep';

/** Browsers send a waiting score more often than this, so a site that is still full says so. */
const FULL_FOR_MS = 5 * 60_000;
const STANDINGS_A_TURN = 5000;

/** Opens the scores in a folder, creating it if need be. Rejects with a `StoreError`. */
export async function openFileStore(
  path: string,
  warn: Warn,
  maxBytes: number = Number.MAX_SAFE_INTEGER,
  timeZone = 'UTC',
): Promise<Store> {
  let lock: FileHandle | undefined;
  let replays: ReplayLog | undefined;
  try {
    await makeFolder(path);
    lock = await lockFolder(path);
    for (const name of await namesIn(path)) {
      const isOurs = name === DAILY_FOLDER || name.startsWith('highscores.json.');
      if (isOurs || OWN_FILE.test(name)) await hideFromOthers(join(path, name));
    }
    replays = await ReplayLog.open(join(path, REPLAY_LOG));
    const folder = new ScoreFolder(path, warn, timeZone);
    const records = await folder.load();
    const limit = new StorageLimit(path, maxBytes);
    // Reads must go on without it, and upkeep will try again and warn.
    await limit.keepSpare({ scores: folder.size, log: replays.sizeWith() }).catch(() => undefined);
    const store = new FileStore(
      { folder, replays, limit, warn },
      records,
      await readSite(path),
      lock,
    );
    await store.finishErasing();
    return store;
  } catch (error) {
    await replays?.close();
    await lock?.close();
    throw StoreError.from(error, `Cannot use the data folder ${path}`);
  }
}

class FileStore implements Store {
  readonly office: FileOffice;

  private readonly writes = new BatchQueue((batch: VerifiedScore[]) => this.submitAll(batch));
  private readonly index: ScoreIndex;
  private readonly upkeep: Upkeep;
  private readonly writer: FolderWriter;
  /** Set by a score that finds no room. An import that is too large says nothing of the site. */
  private fullUntil = 0;

  constructor(
    private readonly parts: FolderParts,
    records: readonly ScoreRecord[],
    site: Site,
    private readonly lock: FileHandle,
  ) {
    const unused = findUnusedReplays(parts.replays, records, parts.folder.removedKeys);
    const runAlone: RunAlone = (task) => this.writes.runAlone(task);
    const index = (this.index = new ScoreIndex(records, site.players));
    const upkeep = (this.upkeep = new Upkeep(parts, unused, runAlone));
    const writer = (this.writer = new FolderWriter(parts, index, upkeep));
    this.office = new FileOffice({ ...parts, index, upkeep, writer, runAlone }, site);
    // The last process may have ended before its upkeep.
    this.upkeep.afterChange();
  }

  /** The last process may have been killed in the middle of one. */
  finishErasing(): Promise<void> {
    return this.writes
      .runAlone(() => this.office.finishErasing())
      .catch((error: unknown) => {
        this.parts.warn(messageOf(error));
      });
  }

  submit(score: VerifiedScore): Promise<SubmitOutcome> {
    return this.writes.add(score);
  }

  list(board: Board, query: ListQuery): Promise<Entry[]> {
    return this.entriesOf(this.index.ranking(board).select(query));
  }

  find(id: string): Promise<Entry | undefined> {
    const record = this.findShown(id);
    return Promise.resolve(record && this.entryOf(record));
  }

  listAbove(entry: Entry, count: number): Promise<Entry[]> {
    return this.entriesOf(this.index.ranking(entry).above(entry, count));
  }

  bestsAbove(board: Board, score: number, count: number): Promise<Entry[]> {
    return this.entriesOf(this.index.ranking(board).bestsAbove(score, count));
  }

  recordsOn(board: DailyBoard): Promise<ShownRecord[]> {
    const records = this.index.ranking(board).all();
    return Promise.resolve(
      records.map((record) => shownRecord(record, this.index.shownName(record))),
    );
  }

  revisionsOf(boards: readonly DailyBoard[]): Promise<string[]> {
    return Promise.resolve(boards.map((board) => this.index.ranking(board).revision));
  }

  async findReplay(id: string): Promise<Run | undefined> {
    const record = this.findShown(id);
    return record && (await this.parts.replays.read(record));
  }

  daysPlayed(game: string, owner: Owner): Promise<string[]> {
    const isOn = (board: Board, which: 'shown' | 'hidden'): boolean =>
      this.index.ranking(board, which).select({ limit: 1, owner }).length > 0;
    const boards = this.index
      .boards()
      .filter(isDaily)
      .filter((board) => board.game === game)
      .filter((board) => isOn(board, 'shown') || isOn(board, 'hidden'));
    return Promise.resolve(boards.map(({ day }) => day));
  }

  remove(selection: Selection): Promise<number> {
    return this.writes.runAlone(async () => {
      const records = this.index.all().filter(matching(selection, this.index.shownName));
      await this.writer.remove(records);
      if (records.length > 0 && Date.now() < this.fullUntil) {
        this.upkeep.makeRoom();
        this.fullUntil = 0;
      }
      return records.length;
    });
  }

  async *records(selection?: Selection): AsyncIterable<FullRecord> {
    for (const { id } of this.index.all().filter(matching(selection, this.index.shownName))) {
      // An entry that was raised since the start no longer has its old run.
      const record = this.index.find(id);
      if (!record) continue;
      const run = await this.parts.replays.read(record);
      yield { record, replay: run && { rules: run.rules, inputs: run.inputs } };
    }
  }

  async *standings(selection?: Selection): AsyncIterable<Standing> {
    const isSelected = matching(selection, this.index.shownName);
    const boards = this.index.boards().sort((a, b) => (boardKey(a) < boardKey(b) ? -1 : 1));
    for (const board of boards) {
      const shown = this.index.ranking(board).all();
      const records = shown.concat(this.index.ranking(board, 'hidden').all());
      const verified = records.map((record) => this.parts.replays.has(record));
      for (const [index, record] of records.entries()) {
        if (index % STANDINGS_A_TURN === 0) await setImmediate();
        if (!isSelected(record)) continue;
        const rank = index < shown.length ? index + 1 : 0;
        const name = this.index.shownName(record);
        yield standingOf(record, publicEntry(record, rank, verified[index] === true, name));
      }
    }
  }

  removedKeys(): Promise<string[]> {
    return Promise.resolve([...this.parts.folder.removedKeys]);
  }

  importBatches(batches: Batches, removed: readonly string[]): Promise<ImportResult> {
    return this.writes.runAlone(async () => {
      let result = { imported: 0, skipped: 0 };
      await this.writer.write(batches, removed, (plan) => (result = addToResult(result, plan)));
      return result;
    });
  }

  async previewImport(batches: Batches): Promise<ImportResult> {
    let result = { imported: 0, skipped: 0 };
    for await (const batch of batches) result = addToResult(result, this.writer.plan(batch));
    return result;
  }

  async room(): Promise<DiskUsage> {
    const { folder, replays, limit } = this.parts;
    const room = await limit.room({ scores: folder.size, log: replays.sizeWith() });
    return { ...room, isFull: Date.now() < this.fullUntil || room.freeBytes === 0 };
  }

  check(): Promise<void> {
    return Promise.resolve();
  }

  async close(): Promise<void> {
    await this.upkeep.stop();
    await this.writes.drained();
    await this.parts.replays.close();
    await this.lock.close();
  }

  private async submitAll(scores: readonly VerifiedScore[]): Promise<SubmitOutcome[]> {
    const plans: Plan[] = [];
    try {
      await this.writer.write([scores.map(candidateOf)], [], (plan) => plans.push(plan));
    } catch (error) {
      if (isLackOfRoom(error)) {
        this.fullUntil = Date.now() + FULL_FOR_MS;
        this.upkeep.makeRoom();
      }
      throw error;
    }
    if (plans.some(({ writes }) => writes.length > 0)) this.fullUntil = 0;
    return plans.flatMap((plan) =>
      outcomesOf(plan, (record) => this.entryOf(this.index.find(record.id) ?? record)),
    );
  }

  private entriesOf(ranked: readonly RankedRecord[]): Promise<Entry[]> {
    return Promise.resolve(ranked.map(({ record, rank }) => this.entryOf(record, rank)));
  }

  private entryOf(record: ScoreRecord, rank = this.index.rankOf(record)): Entry {
    return publicEntry(record, rank, this.parts.replays.has(record), this.index.shownName(record));
  }

  private findShown(id: string): ScoreRecord | undefined {
    const record = this.index.find(id);
    return record && !this.index.isHidden(record) ? record : undefined;
  }
}
