export const API_PATH = 'api/v1';

/** How many entries a leaderboard shows. */
export const TOP_COUNT = 10;

export interface GameInfo {
  readonly id: string;
  readonly rules: number;
  readonly title: { readonly ko: string; readonly en: string };
}

export interface Entry {
  readonly id: string;
  readonly game: string;
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  /** When the server took the score, in ISO 8601. */
  readonly date: string;
  /** Whether the server holds a replay that gave this score. */
  readonly verified: boolean;
}

export interface ScorePage {
  readonly entries: readonly Entry[];
  /** The cursor for the next page, or null on the last. */
  readonly next: string | null;
}

/** An error, as RFC 9457 describes it. */
export interface Problem {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly detail: string;
}
