import { animationFrameScheduler, defer, interval, map, takeWhile, type Observable } from 'rxjs';

/** The milliseconds since subscribing, once for each frame that the display shows. */
export const elapsedFrames$: Observable<number> = defer(() => {
  const start = performance.now();
  // Any period but 0 would make the scheduler fall back to `setInterval`.
  return interval(0, animationFrameScheduler).pipe(map(() => performance.now() - start));
});

/** Eases out from one number to another, a value for each frame, and ends exactly on `to`. */
export function tween(from: number, to: number, durationMs: number): Observable<number> {
  return elapsedFrames$.pipe(
    map((elapsed) => Math.max(0, 1 - elapsed / durationMs)),
    takeWhile((remaining) => remaining > 0, true),
    map((remaining) => to - (to - from) * remaining * remaining),
  );
}
