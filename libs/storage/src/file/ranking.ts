import { nameKey, playerKey, signedInKey } from '../keys';
import { compareOnBoard } from '../order';
import type { ListQuery, Position, ScoreRecord } from '../store';

export interface RankedRecord {
  readonly record: ScoreRecord;
  readonly rank: number;
}

interface Row {
  readonly record: ScoreRecord;
  /** Of the name that is shown. */
  readonly nameKey: string;
  readonly playerKey: string;
}

/** Past this many changes, going over the whole board is quicker than placing each. */
const MANY_CHANGES = 100;

/** One board, kept in order. */
export class Ranking {
  private sorted: Row[] = [];
  private changes = 0;

  constructor(private readonly shownName: (record: ScoreRecord) => string) {}

  get rows(): readonly Row[] {
    return this.sorted;
  }

  get revision(): string {
    return String(this.changes);
  }

  add(records: readonly ScoreRecord[]): void {
    this.changes++;
    if (records.length > MANY_CHANGES) {
      this.sorted = this.rows
        .concat(records.map((record) => this.rowOf(record)))
        .sort((a, b) => compareOnBoard(a.record, b.record));
    } else {
      for (const record of records) this.sorted.splice(this.rankOf(record), 0, this.rowOf(record));
    }
  }

  remove(records: readonly ScoreRecord[]): void {
    this.changes++;
    if (records.length > MANY_CHANGES) {
      const gone = new Set(records);
      this.sorted = this.rows.filter(({ record }) => !gone.has(record));
    } else {
      for (const record of records) this.sorted.splice(this.rankOf(record) - 1, 1);
    }
  }

  /** How many entries stand at or before a position. */
  rankOf(position: Position): number {
    let low = 0;
    let high = this.rows.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const row = this.rows[middle];
      if (row && compareOnBoard(row.record, position) <= 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  all(): ScoreRecord[] {
    return this.rows.map(({ record }) => record);
  }

  above(position: Position, count: number): RankedRecord[] {
    const end = Math.max(0, this.rankOf(position) - 1);
    const start = Math.max(0, end - count);
    return this.rows
      .slice(start, end)
      .map(({ record }, index) => ({ record, rank: start + index + 1 }));
  }

  /** The bests of the last `count` players whose score is at least this. */
  bestsAbove(score: number, count: number): RankedRecord[] {
    const bests = new Map<string, ScoreRecord>();
    for (const { record, playerKey } of this.rows) {
      if (record.score < score) break;
      if (!bests.has(playerKey)) bests.set(playerKey, record);
    }
    const start = Math.max(0, bests.size - count);
    return [...bests.values()]
      .slice(start)
      .map((record, index) => ({ record, rank: start + index + 1 }));
  }

  select({ limit, after, owner, distinct }: ListQuery): RankedRecord[] {
    const start = after ? this.rankOf(after) : 0;
    const name = owner && 'name' in owner ? nameKey(owner.name) : undefined;
    const player = owner && 'player' in owner ? signedInKey(owner.player) : name;
    const playersSeen = new Set<string>();
    const selected: RankedRecord[] = [];

    // Who is already on the board is known only by reading it from the top.
    for (let index = distinct ? 0 : start; selected.length < limit; index++) {
      const row = this.rows[index];
      if (!row) break;
      if (distinct && playersSeen.has(row.playerKey)) continue;
      if (distinct) playersSeen.add(row.playerKey);
      if (index >= start && (!owner || row.nameKey === name || row.playerKey === player)) {
        selected.push({ record: row.record, rank: distinct ? playersSeen.size : index + 1 });
      }
    }
    return selected;
  }

  private rowOf(record: ScoreRecord): Row {
    const name = this.shownName(record);
    const key = nameKey(name);
    // Most rows have one key for both, which saves making and keeping another.
    const isSame = record.player === undefined && name === record.name;
    return { record, nameKey: key, playerKey: isSame ? key : playerKey(record) };
  }
}
