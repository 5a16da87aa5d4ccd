import { playerOf } from '@breakroom/scores/contract';
import type { ListQuery, Position } from '../score-store';
import type { StoredScore } from './score-format';

export interface RankedScore {
  readonly stored: StoredScore;
  readonly rank: number;
}

interface Row {
  readonly stored: StoredScore;
  readonly player: string;
}

/** One board, kept in order. */
export class Ranking {
  private readonly rows: Row[];

  constructor(scores: readonly StoredScore[] = []) {
    this.rows = scores.toSorted(compare).map(rowOf);
  }

  add(stored: StoredScore): void {
    this.rows.splice(this.countUpTo(stored), 0, rowOf(stored));
  }

  remove(stored: StoredScore): void {
    this.rows.splice(this.countUpTo(stored) - 1, 1);
  }

  rankOf(stored: StoredScore): number {
    return this.countUpTo(stored);
  }

  select({ limit, after, name, distinct }: ListQuery): RankedScore[] {
    const start = after ? this.countUpTo(after) : 0;
    const wantedPlayer = name === undefined ? undefined : playerOf(name);
    const playersSeen = new Set<string>();
    const selected: RankedScore[] = [];

    // Who is already on the board is known only by reading it from the top.
    for (let index = distinct ? 0 : start; selected.length < limit; index++) {
      const row = this.rows[index];
      if (!row) break;
      if (distinct && playersSeen.has(row.player)) continue;
      if (distinct) playersSeen.add(row.player);
      if (index >= start && (wantedPlayer === undefined || row.player === wantedPlayer)) {
        selected.push({ stored: row.stored, rank: distinct ? playersSeen.size : index + 1 });
      }
    }
    return selected;
  }

  /** How many entries stand at or before a position. */
  private countUpTo(position: Position): number {
    let low = 0;
    let high = this.rows.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const row = this.rows[middle];
      if (row && compare(row.stored, position) <= 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function rowOf(stored: StoredScore): Row {
  return { stored, player: playerOf(stored.name) };
}

function compare(a: Position, b: Position): number {
  return b.score - a.score || compareText(a.date, b.date) || compareText(a.id, b.id);
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
