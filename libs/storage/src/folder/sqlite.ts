import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { connect } from '../connect';
import { StoreError, messageOf } from '../errors';
import type { Db } from '../tables';

/** Temporary tables stay in memory, because a read-only container has nowhere else for them. */
const SETTINGS = `
  pragma busy_timeout = 10000;
  pragma temp_store = memory;
  pragma synchronous = full;
  pragma fullfsync = on;
  pragma secure_delete = on`;

interface Reply {
  readonly rows: unknown[];
  readonly error?: string;
}

export function isDamaged(error: unknown): boolean {
  return /(malformed|not a database)\.$|: malformed database schema/.test(messageOf(error));
}

/** A connection to a SQLite file. Its statements run in order, off the main thread. */
export class Sqlite {
  readonly db = this.connect(false);
  /** Whether a statement has found the file damaged. */
  hasMetDamage = false;

  private readonly inTransaction = this.connect(true);
  private thread: Worker | undefined;
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private isClosed = false;

  /** The thread starts with the first statement. */
  constructor(readonly path: string) {}

  /** For statements that give no rows, several at a time. */
  async exec(text: string): Promise<void> {
    await this.ask({ kind: 'exec', text });
  }

  async transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    await this.exec('begin immediate');
    try {
      const result = await work(this.inTransaction);
      await this.exec('commit');
      return result;
    } catch (error) {
      // After some faults, SQLite has rolled back by itself.
      await this.exec('rollback').catch(() => undefined);
      throw error;
    }
  }

  /** Reads every page. */
  async isWhole(): Promise<boolean> {
    const text = 'pragma integrity_check(1)';
    const [result] = await this.ask({ kind: 'run', text, parameters: [] });
    return (result as { integrity_check: string }).integrity_check === 'ok';
  }

  /** Moves the write-ahead log into the file, and empties it. */
  async checkpoint(): Promise<void> {
    const text = 'pragma wal_checkpoint(truncate)';
    const [result] = (await this.ask({ kind: 'run', text, parameters: [] })) as { busy: number }[];
    if (result?.busy) throw new StoreError(`Another program is reading ${this.path}.`);
  }

  /** Leaves no byte of any deleted row in the file or its log. Nothing may be writing. */
  async wipeDeleted(): Promise<void> {
    await this.checkpoint();
    await this.ask({ kind: 'wipe' });
  }

  async close(): Promise<void> {
    const closing = this.thread && this.ask({ kind: 'close' });
    this.isClosed = true;
    await closing?.catch(() => undefined);
    await this.thread?.terminate();
  }

  private connect(inTransaction: boolean): Db {
    return connect('sqlite', (text, parameters) =>
      this.ask({ kind: 'run', text, parameters, inTransaction }),
    );
  }

  private async ask(request: object): Promise<unknown[]> {
    if (this.isClosed) throw new StoreError(`${this.path} is closed.`);
    const thread = this.thread ?? this.start();
    thread.postMessage(request);
    const { rows, error } = await new Promise<Reply>((resolve) => this.waiting.push(resolve));
    if (error === undefined) return rows;
    const fault = new StoreError(`Cannot use ${this.path}: ${error}.`);
    this.hasMetDamage ||= isDamaged(fault);
    throw fault;
  }

  private start(): Worker {
    const thread = new Worker(join(__dirname, 'sqlite-thread.mjs'), { workerData: this.path });
    let hasAnswered = false;
    thread.on('message', (reply: Reply) => {
      hasAnswered = true;
      this.waiting.shift()?.(reply);
    });
    thread.on('error', ({ message }) => {
      // A thread that fails to open its file says so here. Any later failure is a bug, and ends the process.
      if (hasAnswered) throw new Error(message);
      this.thread = undefined;
      for (const answer of this.waiting.splice(0)) answer({ rows: [], error: message });
    });
    this.thread = thread;
    // If this fails, so does the statement after it.
    this.exec(SETTINGS).catch(() => undefined);
    return thread;
  }
}
