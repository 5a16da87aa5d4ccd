import { isDaily, type Board, type Run } from '@breakroom/engine';
import type { Entry, ImportResult } from '@breakroom/scores/contract';
import { mkdir, type FileHandle } from 'node:fs/promises';
import { BatchQueue } from '../batch-queue';
import { digest, entryKey, nameKey, playerKey, signedInKey } from '../keys';
import {
  candidateOf,
  importResultOf,
  outcomesOf,
  planWrites,
  publicEntry,
  type Plan,
} from '../plan';
import {
  StoreError,
  type Archive,
  type FullRecord,
  type ListQuery,
  type Owner,
  type ScoreRecord,
  type ScoreStore,
  type Selection,
  type SubmitOutcome,
  type VerifiedScore,
  type Warn,
} from '../score-store';
import { lockFolder } from './folder-lock';
import type { RankedRecord } from './ranking';
import { ReplayLog } from './replay-log';
import { ScoreFolder } from './score-folder';
import { ScoreIndex } from './score-index';
import { StorageLimit } from './storage-limit';

/** Opens the scores in a folder, creating it if need be. Rejects with a `StoreError`. */
export async function openFileStore(
  path: string,
  warn: Warn,
  maxBytes: number = Number.MAX_SAFE_INTEGER,
  timeZone = 'UTC',
): Promise<ScoreStore> {
  let lock: FileHandle | undefined;
  let replays: ReplayLog | undefined;
  try {
    await mkdir(path, { recursive: true });
    lock = await lockFolder(path);
    replays = await ReplayLog.open(path);
    const folder = new ScoreFolder(path, warn, timeZone);
    const index = new ScoreIndex(await folder.load());
    return new FileStore(index, folder, replays, new StorageLimit(path, maxBytes), lock);
  } catch (error) {
    await replays?.close();
    await lock?.close();
    throw StoreError.from(error, `Cannot use the data folder ${path}`);
  }
}

/** Memory changes only after the disk has, so nobody reads a score that a crash could lose. */
class FileStore implements ScoreStore {
  private readonly writes = new BatchQueue(async (batch: VerifiedScore[]) =>
    outcomesOf(await this.write(batch.map(candidateOf)), (record) =>
      this.entryOf(this.index.find(record.id) ?? record),
    ),
  );

  constructor(
    private readonly index: ScoreIndex,
    private readonly folder: ScoreFolder,
    private readonly replays: ReplayLog,
    private readonly limit: StorageLimit,
    private readonly lock: FileHandle,
  ) {}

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

  async findReplay(id: string): Promise<Run | undefined> {
    const record = this.index.find(id);
    return record && (await this.replays.read(record));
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
      const replaced = new Map(records.map((record) => [record, undefined]));
      const removedKeys = records.map((record) => digest(entryKey(record)));
      await this.folder.save({ added: [], replaced, removedKeys }).catch((error: unknown) => {
        throw StoreError.from(error, 'Cannot remove scores');
      });
      this.index.update([], records);
      return records.length;
    });
  }

  async *records(): AsyncIterable<FullRecord> {
    for (const record of this.index.all()) {
      const run = await this.replays.read(record);
      yield { record, replay: run && { rules: run.rules, inputs: run.inputs } };
    }
  }

  removedKeys(): Promise<string[]> {
    return Promise.resolve([...this.folder.removedKeys]);
  }

  import({ records, removed }: Archive): Promise<ImportResult> {
    return this.writes.runAlone(async () => importResultOf(await this.write(records, removed)));
  }

  check(): Promise<void> {
    return Promise.resolve();
  }

  async close(): Promise<void> {
    await this.writes.drained();
    await this.folder.close();
    await this.replays.close();
    await this.lock.close();
  }

  private async write(
    candidates: readonly FullRecord[],
    removedKeys: readonly string[] = [],
  ): Promise<Plan> {
    const plan = planWrites(candidates, {
      find: (key) => this.index.findByKey(key),
      hasId: (id) => this.index.find(id) !== undefined,
      hasReplay: (record) => this.replays.has(record),
      isRemoved: (key) => this.folder.removedKeys.has(digest(key)),
    });
    if (plan.writes.length === 0 && removedKeys.length === 0) return plan;

    const records = plan.writes.map(({ record }) => record);
    const added: ScoreRecord[] = [];
    const replaced = new Map<ScoreRecord, ScoreRecord>();
    for (const record of records) {
      const known = this.index.find(record.id);
      if (known) replaced.set(known, record);
      else added.push(record);
    }
    try {
      await this.limit.reserve(plan.writes);
      await this.replays.append(plan.writes, () =>
        this.folder.save({ added, replaced, removedKeys }),
      );
    } catch (error) {
      throw StoreError.from(error, 'Cannot save scores');
    }
    this.index.update(records, [...replaced.keys()]);
    return plan;
  }

  private entriesOf(ranked: readonly RankedRecord[]): Promise<Entry[]> {
    return Promise.resolve(ranked.map(({ record, rank }) => this.entryOf(record, rank)));
  }

  private entryOf(record: ScoreRecord, rank = this.index.ranking(record).rankOf(record)): Entry {
    return publicEntry(record, rank, this.replays.has(record));
  }
}

function matching({ id, game, name, player, since }: Selection): (record: ScoreRecord) => boolean {
  const wantedName = name === undefined ? undefined : nameKey(name);
  const players = player === undefined ? undefined : [signedInKey(player), nameKey(player)];
  return (record) =>
    (id === undefined || record.id === id) &&
    (game === undefined || record.game === game) &&
    (since === undefined || record.date >= since) &&
    (wantedName === undefined || nameKey(record.name) === wantedName) &&
    (players === undefined || players.includes(playerKey(record)));
}
