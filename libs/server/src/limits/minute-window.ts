const WINDOW_MS = 60_000;

/** When each key was used in the last minute. */
export class MinuteWindow {
  /** In order of last use, so those that have lapsed are always at the front. */
  private readonly uses = new Map<string, number[]>();

  constructor(private readonly limit: number) {}

  /** Milliseconds until the key may be used. */
  waitFor(key: string, now: number): number {
    const oldestThatCounts = this.uses.get(key)?.at(-this.limit) ?? -Infinity;
    return Math.max(0, oldestThatCounts + WINDOW_MS - now);
  }

  spend(key: string, now: number): void {
    const times = this.uses.get(key) ?? [];
    if (times.push(now) > this.limit) times.shift();
    this.uses.delete(key);
    for (const [other, otherTimes] of this.uses) {
      if ((otherTimes.at(-1) ?? 0) + WINDOW_MS > now) break;
      this.uses.delete(other);
    }
    this.uses.set(key, times);
  }
}
