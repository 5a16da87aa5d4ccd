interface Counts {
  players: number;
  runs: number;
}

/** Counts runs and different players under each key. One player's runs must be added together. */
export class Tally {
  private readonly rows = new Map<string, Counts & { lastPlayer?: object }>();

  add(key: string, player: object, runs = 1): void {
    let row = this.rows.get(key);
    if (!row) this.rows.set(key, (row = { players: 0, runs: 0 }));
    if (row.lastPlayer !== player) row.players++;
    row.lastPlayer = player;
    row.runs += runs;
  }

  /** Whether the player who is being added has a run under this key. */
  has(key: string, player: object): boolean {
    return this.rows.get(key)?.lastPlayer === player;
  }

  of(key: string): Counts {
    const { players = 0, runs = 0 } = this.rows.get(key) ?? {};
    return { players, runs };
  }

  /** Those with the most players first. */
  keys(): string[] {
    return [...this.rows.keys()].sort().sort((a, b) => this.of(b).players - this.of(a).players);
  }
}
