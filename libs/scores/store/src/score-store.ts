import type { Run } from '@breakroom/engine';
import type { Entry } from '@breakroom/scores/contract';

export interface Board {
  readonly game: string;
}

/** A place in a board's order: higher score, then earlier date, then id. */
export type Position = Pick<Entry, 'score' | 'date' | 'id'>;

export interface ListQuery {
  readonly limit: number;
  readonly after?: Position;
  /** Only this player's entries, which keep their ranks on the whole board. */
  readonly name?: string;
  /** Only each player's best, ranked among those. */
  readonly distinct?: boolean;
}

export interface Listing {
  readonly entries: readonly Entry[];
  readonly hasMore: boolean;
}

export interface VerifiedScore {
  readonly run: Run;
  readonly name: string;
  readonly date: string;
}

export type SubmitOutcome =
  | { readonly kind: 'created' | 'raised' | 'unchanged'; readonly entry: Entry }
  /** Another player has already posted a run with this seed. */
  | { readonly kind: 'taken' };

export interface ScoreStore {
  /** Atomic, and resolves only once the outcome is durable. Rejects with a `StoreError`. */
  submit(score: VerifiedScore): Promise<SubmitOutcome>;
  list(board: Board, query: ListQuery): Promise<Listing>;
  find(id: string): Promise<Entry | undefined>;
  findReplay(id: string): Promise<Run | undefined>;
  /** Finishes the writes that it has accepted. */
  close(): Promise<void>;
}

/** The store cannot open or write. The message is one line, for the administrator. */
export class StoreError extends Error {}

/** Tells the administrator about something that the store has worked around. */
export type Warn = (message: string) => void;
