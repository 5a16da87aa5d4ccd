import { boardKey, isDaily, type Board, type DailyBoard, type Run } from '@breakroom/engine';
import type { Entry, ImportResult } from '@breakroom/scores/contract';
import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { BatchQueue } from '../batch-queue';
import { addToResult, candidateOf, outcomesOf, publicEntry, standingOf, type Plan } from '../plan';
import {
  StoreError,
  type Archive,
  type Batches,
  type FullRecord,
  type ListQuery,
  type Owner,
  type Room,
  type ScoreRecord,
  type Selection,
  type SiteStore,
  type Standing,
  type SubmitOutcome,
  type VerifiedScore,
  type Warn,
} from '../score-store';
import { matching } from '../selection';
import { hideFromOthers, makeFolder, namesIn } from './disk';
import { DAILY_FOLDER, OWN_FILE, REPLAY_LOG } from './file-names';
import { lockFolder } from './folder-lock';
import { FolderWriter } from './folder-writer';
import type { RankedRecord } from './ranking';
import { ReplayLog } from './replay-log';
import { ScoreFolder } from './score-folder';
import { ScoreIndex } from './score-index';
import { StorageLimit, isLackOfRoom } from './storage-limit';
import { findUnusedReplays } from './unused-replays';
import { Upkeep, type FolderParts } from './upkeep';

/** Browsers send a waiting score more often than this, so a site that is still full says so. */
const FULL_FOR_MS = 5 * 60_000;

/** Opens the scores in a folder, creating it if need be. Rejects with a `StoreError`. */
export async function openFileStore(
  path: string,
  warn: Warn,
  maxBytes: number = Number.MAX_SAFE_INTEGER,
  timeZone = 'UTC',
): Promise<SiteStore> {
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
    return new FileStore({ folder, replays, limit, warn }, records, lock);
  } catch (error) {
    await replays?.close();
    await lock?.close();
    throw StoreError.from(error, `Cannot use the data folder ${path}`);
  }
}

class FileStore implements SiteStore {
  private readonly writes = new BatchQueue((batch: VerifiedScore[]) => this.submitAll(batch));
  private readonly index: ScoreIndex;
  private readonly upkeep: Upkeep;
  private readonly writer: FolderWriter;
  /** Set by a score that finds no room. An import that is too large says nothing of the site. */
  private fullUntil = 0;

  constructor(
    private readonly parts: FolderParts,
    records: readonly ScoreRecord[],
    private readonly lock: FileHandle,
  ) {
    const unused = findUnusedReplays(parts.replays, records, parts.folder.removedKeys);
    this.index = new ScoreIndex(records);
    this.upkeep = new Upkeep(parts, unused, (task) => this.writes.runAlone(task));
    this.writer = new FolderWriter(parts, this.index, this.upkeep);
    // The last process may have ended before its upkeep.
    this.upkeep.afterChange();
  }

  submit(score: VerifiedScore): Promise<SubmitOutcome> {
    return this.writes.add(score);
  }

  list(board: Board, query: ListQuery): Promise<Entry[]> {
    return this.entriesOf(this.index.ranking(board).select(query));
  }

  find(id: string): Promise<Entry | undefined> {
    const record = this.index.find(id);
    return Promise.resolve(record && this.entryOf(record));
  }

  listAbove(entry: Entry, count: number): Promise<Entry[]> {
    return this.entriesOf(this.index.ranking(entry).above(entry, count));
  }

  bestsAbove(board: Board, score: number, count: number): Promise<Entry[]> {
    return this.entriesOf(this.index.ranking(board).bestsAbove(score, count));
  }

  recordsOn(board: DailyBoard): Promise<ScoreRecord[]> {
    return Promise.resolve(this.index.ranking(board).all());
  }

  revisionsOf(boards: readonly DailyBoard[]): Promise<string[]> {
    return Promise.resolve(boards.map((board) => this.index.ranking(board).revision));
  }

  async findReplay(id: string): Promise<Run | undefined> {
    const record = this.index.find(id);
    return record && (await this.parts.replays.read(record));
  }

  daysPlayed(game: string, owner: Owner): Promise<string[]> {
    const boards = this.index
      .boards()
      .filter(isDaily)
      .filter((board) => board.game === game)
      .filter((board) => this.index.ranking(board).select({ limit: 1, owner }).length > 0);
    return Promise.resolve(boards.map(({ day }) => day));
  }

  remove(selection: Selection): Promise<number> {
    return this.writes.runAlone(async () => {
      const records = this.index.all().filter(matching(selection));
      await this.writer.remove(records);
      if (records.length > 0 && Date.now() < this.fullUntil) {
        this.upkeep.makeRoom();
        this.fullUntil = 0;
      }
      return records.length;
    });
  }

  async *records(selection?: Selection): AsyncIterable<FullRecord> {
    for (const { id } of this.index.all().filter(matching(selection))) {
      // An entry that was raised since the start no longer has its old run.
      const record = this.index.find(id);
      if (!record) continue;
      const run = await this.parts.replays.read(record);
      yield { record, replay: run && { rules: run.rules, inputs: run.inputs } };
    }
  }

  async *standings(selection?: Selection): AsyncIterable<Standing> {
    const isSelected = matching(selection);
    const boards = this.index.boards().sort((a, b) => (boardKey(a) < boardKey(b) ? -1 : 1));
    for (const board of boards) {
      await setImmediate();
      const records = this.index.ranking(board).all();
      const verified = records.map((record) => this.parts.replays.has(record));
      for (const [index, record] of records.entries()) {
        if (isSelected(record)) yield standingOf(record, index + 1, verified[index] === true);
      }
    }
  }

  removedKeys(): Promise<string[]> {
    return Promise.resolve([...this.parts.folder.removedKeys]);
  }

  import({ records, removed }: Archive): Promise<ImportResult> {
    return this.importBatches([records], removed);
  }

  importBatches(batches: Batches, removed: readonly string[]): Promise<ImportResult> {
    return this.writes.runAlone(async () => {
      let result = { imported: 0, skipped: 0 };
      await this.writer.write(batches, removed, (plan) => (result = addToResult(result, plan)));
      return result;
    });
  }

  async room(): Promise<Room> {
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

  private entryOf(record: ScoreRecord, rank = this.index.ranking(record).rankOf(record)): Entry {
    return publicEntry(record, rank, this.parts.replays.has(record));
  }
}
