import { BehaviorSubject, type Observable } from 'rxjs';

/** Sixty frames a second leave 16.7 ms for each. */
const SLOW_FRAME_MS = 13;
/** Slow frames count up to this, and quick ones back down, so a passing hitch changes nothing. */
const PATIENCE = 6;

/**
 * Gives up half of a canvas's pixels each way on a device that cannot keep up. With no GPU, a canvas
 * costs the main thread by its area, whatever is drawn on it.
 */
export class Sharpness {
  private readonly share = new BehaviorSubject(1);
  private slowFrames = 0;

  /** What to multiply a canvas's size by. */
  readonly share$: Observable<number> = this.share.asObservable();

  constructor(private readonly limits = { leastPixelRatio: 1 }) {}

  /** Call while drawing a frame. It times the work, so a slow display is not a slow device. */
  timeFrame(): void {
    const lowered = Math.max(0.5, this.limits.leastPixelRatio / devicePixelRatio);
    if (this.share.value <= lowered) return;
    const start = performance.now();
    setTimeout(() => {
      const isSlow = performance.now() - start > SLOW_FRAME_MS;
      this.slowFrames = Math.max(0, this.slowFrames + (isSlow ? 1 : -1));
      if (this.slowFrames === PATIENCE) this.share.next(lowered);
    });
  }
}
