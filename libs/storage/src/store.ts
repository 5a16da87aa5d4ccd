import type { Board, DailyBoard, Run } from '@breakroom/engine';
import type { Entry, ImportResult } from '@breakroom/contract';
import type { OfficeStore } from './office';

/** Everything that a store keeps about an entry, apart from its replay. */
export interface ScoreRecord extends Board {
  readonly id: string;
  readonly name: string;
  /** The sign-on proxy's user header. Without one, the name stands for the player. */
  readonly player?: string;
  readonly score: number;
  readonly date: string;
  readonly seed?: string;
  readonly team?: string;
}

/** A record, with the part of its run that it does not hold itself. A replay is already checked. */
export interface FullRecord {
  readonly record: ScoreRecord;
  readonly replay?: Pick<Run, 'rules' | 'inputs'>;
}

/** A place in a board's order. */
export type Position = Pick<Entry, 'score' | 'date' | 'id'>;

/** Whoever shows a name, or one signed-in player. */
export type Owner = { readonly name: string } | { readonly player: string };

export interface ListQuery {
  readonly limit: number;
  readonly after?: Position;
  /** Only these entries, which keep their ranks on the whole board. */
  readonly owner?: Owner;
  /** Only each player's best, ranked among those. */
  readonly distinct?: boolean;
}

export interface VerifiedScore extends Pick<
  ScoreRecord,
  'name' | 'player' | 'date' | 'day' | 'team'
> {
  readonly run: Run;
}

export type SubmitOutcome =
  | { readonly kind: 'created' | 'raised' | 'unchanged'; readonly entry: Entry }
  /** Another player holds its key, or an administrator has removed it. */
  | { readonly kind: 'taken' | 'removed' };

/** The entries that match every field which is given. */
export type Selection = Partial<Pick<ScoreRecord, 'id' | 'game' | 'name' | 'player'>> & {
  readonly since?: string;
  readonly playerId?: string;
};

/** Records that come a few at a time. No entry is in two batches. */
export type Batches = AsyncIterable<readonly FullRecord[]> | Iterable<readonly FullRecord[]>;

/** An entry as an administrator sees it. A hidden player's has the rank 0. */
export type Standing = Entry & Pick<ScoreRecord, 'player'> & { readonly playerId: string };

/** A record under the name that everyone sees, and whose it is. */
export type ShownRecord = Omit<ScoreRecord, 'player'> & { readonly playerKey: string };

export interface DiskUsage {
  /** Counted against the limit, which includes what a write takes for a moment. */
  readonly usedBytes: number;
  readonly limitBytes: number;
  /** What is left under the limit or on the disk, whichever is less. */
  readonly freeBytes: number;
  /** Whether scores are being refused for want of room. */
  readonly isFull: boolean;
}

/**
 * Each change is atomic, and resolves only once it is durable. A hidden player is left out of every
 * list and rank, except `daysPlayed`, `records` and `standings`. A failure is a `StoreError`.
 */
export abstract class Store {
  abstract submit(score: VerifiedScore): Promise<SubmitOutcome>;
  abstract list(board: Board, query: ListQuery): Promise<Entry[]>;
  abstract find(id: string): Promise<Entry | undefined>;
  /** Up to `count` entries just above one, in the board's order. */
  abstract listAbove(entry: Entry, count: number): Promise<Entry[]>;
  abstract findReplay(id: string): Promise<Run | undefined>;
  /** The days on which an owner is on a game's daily board. */
  abstract daysPlayed(game: string, owner: Owner): Promise<string[]>;
  /** Gives how many entries went. Their keys are remembered. */
  abstract remove(selection: Selection): Promise<number>;
  /** Each selected entry once. One that changes meanwhile comes as it was or as it is. */
  abstract records(selection?: Selection): AsyncIterable<FullRecord>;
  abstract removedKeys(): Promise<string[]>;
  /** Rejects while the store cannot be reached. */
  abstract check(): Promise<void>;
  /** Finishes the writes that it has accepted. */
  abstract close(): Promise<void>;
  abstract readonly office: OfficeStore;
  /** What `importBatches` would give, with nothing stored. */
  abstract previewImport(batches: Batches): Promise<ImportResult>;
  /** Stores all of the batches or none, with only one batch's replays in memory. */
  abstract importBatches(batches: Batches, removed: readonly string[]): Promise<ImportResult>;
  /** The selected entries, board by board and best first. */
  abstract standings(selection?: Selection): AsyncIterable<Standing>;
  /** The bests of up to `count` players that are nearest to a score and not below it, best first. */
  abstract bestsAbove(board: Board, score: number, count: number): Promise<Entry[]>;
  /** A whole daily board, best first. */
  abstract recordsOn(board: DailyBoard): Promise<ShownRecord[]>;
  /** A text for each board, which changes whenever the board does. */
  abstract revisionsOf(boards: readonly DailyBoard[]): Promise<string[]>;
  /** Undefined on PostgreSQL. */
  abstract room(): Promise<DiskUsage | undefined>;
}

/** The store cannot open, read or write. The message is one line, for the administrator. */
export class StoreError extends Error {
  static from(error: unknown, context: string): StoreError {
    if (error instanceof StoreError) return error;
    return new StoreError(`${context}: ${messageOf(error)}`, { cause: error });
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A connection that fails on each of a host's addresses has a code but no message. */
export function messageOf(error: unknown): string {
  const { message = '', code } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return message === '' ? (code ?? String(error)) : message;
}

/** Tells the administrator about something that the store has worked around. */
export type Warn = (message: string) => void;
