import { boardKey, boardOf, type Board } from '@breakroom/engine';
import type { PlayerSettings } from '@breakroom/contract';
import { groupBy } from '../group-by';
import { digest, entryKey, playerIdOf, playerKey } from '../keys';
import type { ScoreRecord } from '../store';
import { Ranking } from './ranking';

interface BoardRankings {
  readonly board: Board;
  readonly shown: Ranking;
  readonly hidden: Ranking;
}

/** The saved records in memory, by id, by key and by rank. Hidden players are ranked apart. */
export class ScoreIndex {
  private readonly byId = new Map<string, ScoreRecord>();
  private readonly byKey = new Map<string, ScoreRecord>();
  private readonly rankings = new Map<string, BoardRankings>();
  private settings = new Map<string, PlayerSettings>();

  constructor(records: readonly ScoreRecord[], players: readonly PlayerSettings[]) {
    this.moderate(players);
    this.update(records, []);
  }

  all(): ScoreRecord[] {
    return [...this.byId.values()];
  }

  /** Each player's records, by the player's id. */
  byPlayer(): Map<string, ScoreRecord[]> {
    const rows = [...this.rankings.values()].flatMap(({ shown, hidden }) => [
      ...shown.rows,
      ...hidden.rows,
    ]);
    const groups = [...groupBy(rows, (row) => row.playerKey)];
    return new Map(groups.map(([key, own]) => [digest(key), own.map(({ record }) => record)]));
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

  ranking(board: Board, which: 'shown' | 'hidden' = 'shown'): Ranking {
    return this.rankingsOf(board)[which];
  }

  /** A hidden player's record has the rank that it would have if they alone were shown again. */
  rankOf(record: ScoreRecord): number {
    const { shown, hidden } = this.rankingsOf(record);
    if (!this.isHidden(record)) return shown.rankOf(record);
    const key = playerKey(record);
    const own = hidden.rows.slice(0, hidden.rankOf(record)).filter((row) => row.playerKey === key);
    return shown.rankOf(record) + own.length;
  }

  isHidden(record: ScoreRecord): boolean {
    return this.settingsOf(record)?.hidden ?? false;
  }

  readonly shownName = (record: ScoreRecord): string =>
    this.settingsOf(record)?.name ?? record.name;

  /** Takes everyone's settings, and moves the records of the players whose settings have changed. */
  moderate(players: readonly PlayerSettings[]): void {
    const settings = new Map(players.map((player) => [player.id, player]));
    const moved = [...this.byPlayer()].flatMap(([id, records]) =>
      settings.get(id) === this.settings.get(id) ? [] : records,
    );
    this.update([], moved);
    this.settings = settings;
    this.update(moved, []);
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
    for (const [ranking, records] of this.byRanking(dropped)) ranking.remove(records);
    for (const [ranking, records] of this.byRanking(added)) ranking.add(records);
  }

  private byRanking(records: readonly ScoreRecord[]): Map<Ranking, ScoreRecord[]> {
    return groupBy(records, (record) => {
      const rankings = this.rankingsOf(record);
      this.rankings.set(boardKey(record), rankings);
      return this.isHidden(record) ? rankings.hidden : rankings.shown;
    });
  }

  private rankingsOf(board: Board): BoardRankings {
    return (
      this.rankings.get(boardKey(board)) ?? {
        board: boardOf(board),
        shown: new Ranking(this.shownName),
        hidden: new Ranking(this.shownName),
      }
    );
  }

  private settingsOf(record: ScoreRecord): PlayerSettings | undefined {
    return this.settings.size === 0 ? undefined : this.settings.get(playerIdOf(record));
  }
}
