/** Taps that keep coming this fast after a skip are still meant as skips. */
const SKIP_BURST_MS = 350;
/** A second choice this soon is a bounce of the first. */
const BOUNCE_MS = 120;

/** Tells a choice from a stray tap that lands on whatever has just appeared. */
export class TapGuard {
  private lastSkipAt = -Infinity;
  private lastChoiceAt = -Infinity;

  noteSkip(now: number): void {
    this.lastSkipAt = now;
  }

  admitsChoice(now: number): boolean {
    if (now - this.lastSkipAt < SKIP_BURST_MS) {
      this.lastSkipAt = now;
      return false;
    }
    if (now - this.lastChoiceAt < BOUNCE_MS) return false;
    this.lastChoiceAt = now;
    return true;
  }
}
