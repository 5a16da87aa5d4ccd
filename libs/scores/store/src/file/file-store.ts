import type { Run } from '@breakroom/engine';
import { playerOf, type Entry } from '@breakroom/scores/contract';
import { randomBytes } from 'node:crypto';
import { mkdir, type FileHandle } from 'node:fs/promises';
import {
  StoreError,
  type Board,
  type ListQuery,
  type Listing,
  type ScoreStore,
  type SubmitOutcome,
  type VerifiedScore,
  type Warn,
} from '../score-store';
import { BatchQueue } from './batch-queue';
import { messageOf } from './disk';
import { lockFolder } from './folder-lock';
import { ReplayLog } from './replay-log';
import { ScoreFile } from './score-file';
import { ID_LENGTH, type StoredScore } from './score-format';
import { ScoreIndex, runKey } from './score-index';

/** Opens the scores in a folder, creating it if need be. Rejects with a `StoreError`. */
export async function openFileStore(folder: string, warn: Warn): Promise<ScoreStore> {
  let lock: FileHandle | undefined;
  let replays: ReplayLog | undefined;
  try {
    await mkdir(folder, { recursive: true });
    lock = await lockFolder(folder);
    replays = await ReplayLog.open(folder);
    const file = new ScoreFile(folder, warn);
    return new FileStore(new ScoreIndex(await file.load()), file, replays, lock);
  } catch (error) {
    await replays?.close();
    await lock?.close();
    throw asStoreError(error, `Cannot use the data folder ${folder}`);
  }
}

interface Decision {
  readonly kind: SubmitOutcome['kind'];
  readonly stored: StoredScore;
}

class FileStore implements ScoreStore {
  private readonly submissions = new BatchQueue((batch: VerifiedScore[]) => this.commit(batch));

  constructor(
    private readonly index: ScoreIndex,
    private readonly file: ScoreFile,
    private readonly replays: ReplayLog,
    private readonly lock: FileHandle,
  ) {}

  submit(score: VerifiedScore): Promise<SubmitOutcome> {
    return this.submissions.add(score);
  }

  list({ game }: Board, query: ListQuery): Promise<Listing> {
    const selected = this.index.ranking(game).select({ ...query, limit: query.limit + 1 });
    return Promise.resolve({
      entries: selected.slice(0, query.limit).map(({ stored, rank }) => this.entryOf(stored, rank)),
      hasMore: selected.length > query.limit,
    });
  }

  find(id: string): Promise<Entry | undefined> {
    const stored = this.index.find(id);
    return Promise.resolve(stored && this.entryOf(stored));
  }

  async findReplay(id: string): Promise<Run | undefined> {
    const stored = this.index.find(id);
    return stored && (await this.replays.read(stored));
  }

  async close(): Promise<void> {
    await this.submissions.drained();
    await this.file.close();
    await this.replays.close();
    await this.lock.close();
  }

  /** Memory changes only after the disk has, so nobody reads a score that a crash could lose. */
  private async commit(batch: readonly VerifiedScore[]): Promise<SubmitOutcome[]> {
    const changes = new Map<string, { stored: StoredScore; run: Run }>();
    const decisions = batch.map((score) => {
      const key = runKey(score.run);
      const decision = decide(score, changes.get(key)?.stored ?? this.index.findRun(key));
      if (decision.kind === 'created' || decision.kind === 'raised') {
        changes.set(key, { stored: decision.stored, run: score.run });
      }
      return decision;
    });

    if (changes.size > 0) await this.save([...changes.values()]);
    return decisions.map(({ kind, stored }) =>
      kind === 'taken'
        ? { kind }
        : { kind, entry: this.entryOf(this.index.find(stored.id) ?? stored) },
    );
  }

  private async save(changes: readonly { stored: StoredScore; run: Run }[]): Promise<void> {
    const scores = changes.map(({ stored }) => stored);
    const runs = changes.map(({ run }) => run);
    try {
      await this.replays.append(runs, () => this.file.save(this.index.preview(scores)));
    } catch (error) {
      throw asStoreError(error, 'Cannot save scores');
    }
    for (const stored of scores) this.index.apply(stored);
  }

  private entryOf(stored: StoredScore, rank?: number): Entry {
    const { id, game, name, score, date } = stored;
    rank ??= this.index.ranking(game).rankOf(stored);
    return { id, game, rank, name, score, date, verified: this.replays.has(stored) };
  }
}

function decide({ run, name, date }: VerifiedScore, known: StoredScore | undefined): Decision {
  const { game, seed, score } = run;
  if (!known) {
    const id = randomBytes(ID_LENGTH / 2).toString('hex');
    return { kind: 'created', stored: { id, game, name, score, date, seed } };
  }
  if (playerOf(known.name) !== playerOf(name)) return { kind: 'taken', stored: known };
  if (score <= known.score) return { kind: 'unchanged', stored: known };
  return { kind: 'raised', stored: { ...known, score, date } };
}

function asStoreError(error: unknown, context: string): StoreError {
  if (error instanceof StoreError) return error;
  return new StoreError(`${context}: ${messageOf(error)}`, { cause: error });
}
