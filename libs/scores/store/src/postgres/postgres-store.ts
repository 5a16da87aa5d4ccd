import { boardKey, type Board, type Run } from '@breakroom/engine';
import type { Entry, ImportResult } from '@breakroom/scores/contract';
import { sql } from 'kysely';
import { BatchQueue } from '../batch-queue';
import { groupBy } from '../group-by';
import { candidateOf, importResultOf, outcomesOf } from '../plan';
import type {
  Archive,
  FullRecord,
  ListQuery,
  Owner,
  ScoreStore,
  Selection,
  SubmitOutcome,
  VerifiedScore,
  Warn,
} from '../score-store';
import { Database, type Query } from './database';
import { findEntry, findOnBoard, listAbove, listBoard } from './reading';
import { ownedBy, recordOf, tables } from './tables';
import { rememberRemoved, removeRecords, writeRecords } from './writing';

const EXPORT_BATCH_SIZE = 200;

/** Opens the scores in a database, migrating it if need be. Rejects with a `StoreError`. */
export async function openPostgresStore(url: string, warn: Warn): Promise<ScoreStore> {
  return new PostgresStore(await Database.open(url, warn));
}

/** Holds nothing in memory, so any number of replicas can share a database. */
class PostgresStore implements ScoreStore {
  private readonly submissions = new BatchQueue((batch: VerifiedScore[]) =>
    this.database.write((query) => submitAll(query, batch)),
  );

  constructor(private readonly database: Database) {}

  submit(score: VerifiedScore): Promise<SubmitOutcome> {
    return this.submissions.add(score);
  }

  list(board: Board, query: ListQuery): Promise<Entry[]> {
    return listBoard(this.database.query, board, query);
  }

  find(id: string): Promise<Entry | undefined> {
    return findEntry(this.database.query, id);
  }

  listAbove(entry: Entry, count: number): Promise<Entry[]> {
    return listAbove(this.database.query, entry, count);
  }

  async findReplay(id: string): Promise<Run | undefined> {
    const [row] = await this.database.query(
      tables
        .selectFrom('breakroom_scores as s')
        .innerJoin('breakroom_replays as r', 'r.id', 's.id')
        .select(['game', 'rules', 'seed', 'inputs', 'score'])
        .where('s.id', '=', id)
        .$narrowType<{ seed: string }>(),
    );
    return row && { ...row, score: Number(row.score) };
  }

  async daysPlayed(game: string, owner: Owner): Promise<string[]> {
    const days = tables.selectFrom('breakroom_scores').select('day').distinct();
    const rows = await this.database.query(
      days.where(ownedBy(owner)).where('game', '=', game).where('day', '>', ''),
    );
    return rows.map(({ day }) => day);
  }

  remove(selection: Selection): Promise<number> {
    return this.submissions.runAlone(() =>
      this.database.write((query) => removeRecords(query, selection)),
    );
  }

  async *records(): AsyncIterable<FullRecord> {
    const all = tables
      .selectFrom('breakroom_scores as s')
      .leftJoin('breakroom_replays as r', 'r.id', 's.id')
      .selectAll('s')
      .select(['rules', 'inputs'])
      .orderBy('date')
      .orderBy('s.id');
    for await (const { rules, inputs, ...row } of this.database.stream(all, EXPORT_BATCH_SIZE)) {
      const replay = rules === null || inputs === null ? undefined : { rules, inputs };
      yield { record: recordOf(row), replay };
    }
  }

  async removedKeys(): Promise<string[]> {
    const rows = await this.database.query(
      tables.selectFrom('breakroom_removed').selectAll().orderBy('entry_key'),
    );
    return rows.map((row) => row.entry_key);
  }

  import({ records, removed }: Archive): Promise<ImportResult> {
    return this.submissions.runAlone(() =>
      this.database.write(async (query) => {
        const plan = await writeRecords(query, records);
        await rememberRemoved(query, removed);
        // The planner would otherwise go on taking the table for as small as it was.
        await query(sql`analyze breakroom_scores`);
        return importResultOf(plan);
      }),
    );
  }

  async check(): Promise<void> {
    await this.database.query(sql`select from breakroom_migrations limit 1`);
  }

  async close(): Promise<void> {
    await this.submissions.drained();
    await this.database.close();
  }
}

async function submitAll(query: Query, batch: readonly VerifiedScore[]): Promise<SubmitOutcome[]> {
  const plan = await writeRecords(query, batch.map(candidateOf));
  const records = plan.decisions.flatMap((decision) =>
    'record' in decision ? decision.record : [],
  );
  const entries = new Map<string, Entry>();
  for (const onBoard of groupBy(records, boardKey).values()) {
    const ids = onBoard.map(({ id }) => id);
    for (const entry of await findOnBoard(query, onBoard[0], ids)) entries.set(entry.id, entry);
  }
  return outcomesOf(plan, ({ id }) => {
    const entry = entries.get(id);
    if (!entry) throw new Error(`the entry ${id} was deleted behind the write lock`);
    return entry;
  });
}
