import { boardKey, boardOf, type Board } from '@breakroom/engine';
import { groupBy } from '../group-by';
import { entryKey } from '../keys';
import type { ScoreRecord } from '../score-store';
import { Ranking } from './ranking';

/** The saved records in memory, by id, by key and by rank. */
export class ScoreIndex {
  private readonly byId = new Map<string, ScoreRecord>();
  private readonly byKey = new Map<string, ScoreRecord>();
  private readonly rankings = new Map<string, { board: Board; ranking: Ranking }>();

  constructor(records: readonly ScoreRecord[]) {
    this.update(records, []);
  }

  all(): ScoreRecord[] {
    return [...this.byId.values()];
  }

  find(id: string): ScoreRecord | undefined {
    return this.byId.get(id);
  }

  findByKey(key: string): ScoreRecord | undefined {
    return this.byKey.get(key);
  }

  boards(): Board[] {
    return [...this.rankings.values()].map(({ board }) => board);
  }

  ranking(board: Board): Ranking {
    return this.rankings.get(boardKey(board))?.ranking ?? new Ranking();
  }

  update(added: readonly ScoreRecord[], dropped: readonly ScoreRecord[]): void {
    for (const record of dropped) {
      this.byId.delete(record.id);
      this.byKey.delete(entryKey(record));
    }
    for (const record of added) {
      this.byId.set(record.id, record);
      this.byKey.set(entryKey(record), record);
    }
    for (const records of groupBy(dropped, boardKey).values()) {
      this.ranking(records[0]).remove(records);
    }
    for (const [key, records] of groupBy(added, boardKey)) {
      const board = boardOf(records[0]);
      const ranking = this.ranking(board);
      ranking.add(records);
      this.rankings.set(key, { board, ranking });
    }
  }
}
