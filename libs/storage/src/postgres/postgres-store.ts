import { boardKey, type Board, type DailyBoard, type Run } from '@breakroom/engine';
import type { Entry, ImportResult } from '@breakroom/contract';
import { sql } from 'kysely';
import { BatchQueue } from '../batch-queue';
import { groupBy } from '../group-by';
import { addToResult, candidateOf, outcomesOf, standingOf } from '../plan';
import type {
  Batches,
  FullRecord,
  ListQuery,
  Owner,
  Selection,
  ShownRecord,
  Store,
  Standing,
  SubmitOutcome,
  VerifiedScore,
  Warn,
} from '../store';
import { Database, type Query } from './database';
import { PostgresOffice } from './postgres-office';
import {
  findEntry,
  findOnBoard,
  listAbove,
  listBestsAbove,
  listBoard,
  listRecords,
  listRevisions,
} from './reading';
import { ORDER, entryOf, ownedBy, recordOf, selectedBy, tables, type ScoreRow } from './tables';
import { planRecords, rememberRemoved, removeRecords, writeRecords } from './writing';

/** An export fetches this many rows at a time, and a longer run by itself. */
const EXPORT_ROWS = 500;
const MAX_INPUTS_IN_ROW = 16_000;
const LARGE_IMPORT = 1000;

type ExportRow = ScoreRow & { readonly rules: number | null; readonly inputs: string | null };

/** Opens the scores in a database, migrating it if need be. Rejects with a `StoreError`. */
export async function openPostgresStore(url: string, warn: Warn): Promise<Store> {
  return new PostgresStore(await Database.open(url, warn));
}

/** Holds nothing in memory, so any number of replicas can share a database. */
class PostgresStore implements Store {
  private readonly submissions = new BatchQueue((batch: VerifiedScore[]) =>
    this.database.write((query) => submitAll(query, batch)),
  );

  readonly office: PostgresOffice;

  constructor(private readonly database: Database) {
    this.office = new PostgresOffice(database, (work) => this.change(work));
  }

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

  bestsAbove(board: Board, score: number, count: number): Promise<Entry[]> {
    return listBestsAbove(this.database.query, board, score, count);
  }

  recordsOn(board: DailyBoard): Promise<ShownRecord[]> {
    return listRecords(this.database.query, board);
  }

  revisionsOf(boards: readonly DailyBoard[]): Promise<string[]> {
    return listRevisions(this.database.query, boards);
  }

  async findReplay(id: string): Promise<Run | undefined> {
    const [row] = await this.database.query(
      tables
        .selectFrom('breakroom_scores as s')
        .innerJoin('breakroom_replays as r', 'r.id', 's.id')
        .select(['game', 'rules', 'seed', 'inputs', 'score'])
        .where('s.id', '=', id)
        .where('hidden', '=', false)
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
    return this.change((query) => removeRecords(query, selection));
  }

  async *records(selection?: Selection): AsyncIterable<FullRecord> {
    const selected = sql<ExportRow>`
      select s.*, rules, case when octet_length(inputs) <= ${MAX_INPUTS_IN_ROW} then inputs end as inputs
      from breakroom_scores as s left join breakroom_replays using (id)
      where ${selectedBy(selection)} order by date, id`;
    for await (const [row, query] of this.database.stream(selected, EXPORT_ROWS)) {
      yield { record: recordOf(row), replay: await replayOf(row, query) };
    }
  }

  async *standings(selection?: Selection): AsyncIterable<Standing> {
    const ranked = sql<ScoreRow & { rank: string }>`select * from (
        select *, row_number() over (partition by game, day, hidden order by ${ORDER}) as rank
        from breakroom_scores
      ) as ranked where ${selectedBy(selection)} order by game, day, hidden, ${ORDER}`;
    for await (const [row] of this.database.stream(ranked, EXPORT_ROWS)) {
      yield standingOf(recordOf(row), entryOf(row, row.hidden ? 0 : row.rank));
    }
  }

  async removedKeys(): Promise<string[]> {
    const rows = await this.database.query(
      tables.selectFrom('breakroom_removed').selectAll().orderBy('entry_key'),
    );
    return rows.map((row) => row.entry_key);
  }

  async importBatches(batches: Batches, removed: readonly string[]): Promise<ImportResult> {
    const result = await this.change((query) => importAll(query, batches, removed));
    if (result.imported >= LARGE_IMPORT) {
      // Until a vacuum, counting a rank reads the table as well as its index. Autovacuum will do
      // it if this cannot.
      await this.database
        .query(sql`vacuum breakroom_scores, breakroom_bests`)
        .catch(() => undefined);
    }
    return result;
  }

  async previewImport(batches: Batches): Promise<ImportResult> {
    let result = { imported: 0, skipped: 0 };
    for await (const batch of batches)
      result = addToResult(result, await planRecords(this.database.query, batch));
    return result;
  }

  room(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  async check(): Promise<void> {
    await this.database.query(sql`select from breakroom_migrations limit 1`);
  }

  async close(): Promise<void> {
    await this.submissions.drained();
    await this.database.close();
  }

  /** An administrator's change, between two batches of submissions. */
  private change<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    return this.submissions.runAlone(() => this.database.write(work, { isLong: true }));
  }
}

async function replayOf(
  { id, rules, inputs }: ExportRow,
  query: Query,
): Promise<FullRecord['replay']> {
  if (rules === null) return undefined;
  if (inputs !== null) return { rules, inputs };
  const replays = tables.selectFrom('breakroom_replays').select(['rules', 'inputs']);
  return (await query(replays.where('id', '=', id)))[0];
}

async function importAll(
  query: Query,
  batches: Batches,
  removed: readonly string[],
): Promise<ImportResult> {
  let result = { imported: 0, skipped: 0 };
  for await (const batch of batches) result = addToResult(result, await writeRecords(query, batch));
  await rememberRemoved(query, removed);
  // The planner would otherwise go on taking the tables for as small as they were.
  await query(sql`analyze breakroom_scores, breakroom_bests`);
  return result;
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
