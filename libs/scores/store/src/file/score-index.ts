import { Ranking } from './ranking';
import type { StoredScore } from './score-format';

/** The saved scores in memory, by id, by run and by rank. */
export class ScoreIndex {
  private readonly byId = new Map<string, StoredScore>();
  private readonly byRun = new Map<string, StoredScore>();
  private readonly rankings = new Map<string, Ranking>();

  constructor(scores: readonly StoredScore[]) {
    for (const stored of scores) this.remember(stored);
    for (const game of new Set(scores.map((stored) => stored.game))) {
      this.rankings.set(game, new Ranking(scores.filter((stored) => stored.game === game)));
    }
  }

  find(id: string): StoredScore | undefined {
    return this.byId.get(id);
  }

  findRun(key: string): StoredScore | undefined {
    return this.byRun.get(key);
  }

  ranking(game: string): Ranking {
    const ranking = this.rankings.get(game) ?? new Ranking();
    this.rankings.set(game, ranking);
    return ranking;
  }

  /** Every score as it would be after these changes, in the file's order. */
  preview(changes: readonly StoredScore[]): StoredScore[] {
    const changesById = new Map(changes.map((change) => [change.id, change]));
    const scores = [...this.byId.values()].map((stored) => changesById.get(stored.id) ?? stored);
    return scores.concat(changes.filter(({ id }) => !this.byId.has(id)));
  }

  apply(change: StoredScore): void {
    const ranking = this.ranking(change.game);
    const replaced = this.byId.get(change.id);
    if (replaced) ranking.remove(replaced);
    ranking.add(change);
    this.remember(change);
  }

  private remember(stored: StoredScore): void {
    this.byId.set(stored.id, stored);
    if (stored.seed) this.byRun.set(runKey(stored), stored);
  }
}

/** A seed has one entry on its game's board. */
export function runKey({ game, seed = '' }: { game: string; seed?: string }): string {
  return `${game} ${seed}`;
}
