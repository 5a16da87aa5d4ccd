import { boardKey, type Board, type Run } from '@breakroom/engine';
import type { Entry, ImportResult } from '@breakroom/scores/contract';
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
import { COLUMNS, Parameters, recordOf, type ScoreRow } from './rows';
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
    const [run] = await this.database.query<Run>(
      `select game, rules, seed, inputs, score::float8
       from breakroom_scores join breakroom_replays using (id) where id = $1`,
      [id],
    );
    return run;
  }

  async daysPlayed(game: string, owner: Owner): Promise<string[]> {
    const parameters = new Parameters();
    const rows = await this.database.query<{ day: string }>(
      `select distinct day from breakroom_scores
       where ${parameters.ownedBy(owner)} and game = ${parameters.add(game)} and day > ''`,
      parameters.values,
    );
    return rows.map(({ day }) => day);
  }

  remove(selection: Selection): Promise<number> {
    return this.submissions.runAlone(() =>
      this.database.write((query) => removeRecords(query, selection)),
    );
  }

  async *records(): AsyncIterable<FullRecord> {
    const rows = this.database.stream<ScoreRow & Pick<Run, 'rules' | 'inputs'>>(
      `select ${COLUMNS}, rules, inputs
       from breakroom_scores left join breakroom_replays using (id) order by date, id`,
      EXPORT_BATCH_SIZE,
    );
    for await (const row of rows) {
      const { verified, rules, inputs } = row;
      yield { record: recordOf(row), replay: verified ? { rules, inputs } : undefined };
    }
  }

  async removedKeys(): Promise<string[]> {
    const rows = await this.database.query<{ entry_key: string }>(
      'select entry_key from breakroom_removed order by entry_key',
    );
    return rows.map((row) => row.entry_key);
  }

  import({ records, removed }: Archive): Promise<ImportResult> {
    return this.submissions.runAlone(() =>
      this.database.write(async (query) => {
        const plan = await writeRecords(query, records);
        await rememberRemoved(query, removed);
        // The planner would otherwise go on taking the table for as small as it was.
        await query('analyze breakroom_scores');
        return importResultOf(plan);
      }),
    );
  }

  async check(): Promise<void> {
    await this.database.query('select from breakroom_migrations limit 1');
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
