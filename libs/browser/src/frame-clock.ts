import {
  animationFrameScheduler,
  defer,
  interval,
  map,
  scan,
  takeWhile,
  type Observable,
  type OperatorFunction,
} from 'rxjs';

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

/** After a longer stall the game slows down, rather than racing ahead of its player. */
const MAX_FRAME_MS = 100;

export interface FrameSteps {
  /** How many fixed steps fall due in this frame. */
  readonly count: number;
  /** How far the frame is towards the next step, from 0 to 1. */
  readonly progress: number;
}

/** Turns frames at any rate into steps at a fixed one. */
export function fixedSteps(stepsPerSecond: number): OperatorFunction<number, FrameSteps> {
  const start = { elapsed: 0, count: 0, progress: 0 };
  return scan((last, elapsed: number) => {
    const due =
      last.progress + (Math.min(elapsed - last.elapsed, MAX_FRAME_MS) * stepsPerSecond) / 1000;
    return { elapsed, count: Math.floor(due), progress: due % 1 };
  }, start);
}
