import { type Observable, filter, fromEvent, map, merge, switchMap, take, takeUntil } from 'rxjs';
import { holdPageStill, isDialogOpen } from './page';

export type SwipeDirection = 'left' | 'right' | 'up' | 'down';

/** A shorter movement, in CSS pixels, is a tap by an unsteady finger. */
const MIN_SWIPE_DISTANCE = 20;

/** One-finger swipes anywhere on the page, which does not scroll while this is subscribed to. */
export function swipes(document: Document): Observable<SwipeDirection> {
  const touches = (type: string): Observable<TouchEvent> =>
    fromEvent<TouchEvent>(document, type, { passive: true });

  const swipes$ = touches('touchstart').pipe(
    // A second finger starts a touch too, and so abandons the first one's swipe.
    switchMap((start) =>
      touches('touchend').pipe(
        takeUntil(touches('touchcancel')),
        take(1),
        filter(() => start.touches.length === 1 && !isDialogOpen(document)),
        map((end) => directionBetween(start.touches[0], end.changedTouches[0])),
      ),
    ),
    filter((direction) => direction !== undefined),
  );
  return merge(swipes$, holdPageStill(document, 'pinch-zoom'));
}

function directionBetween(from?: Touch, to?: Touch): SwipeDirection | undefined {
  if (!from || !to) return undefined;
  const dx = to.clientX - from.clientX;
  const dy = to.clientY - from.clientY;
  if (Math.max(Math.abs(dx), Math.abs(dy)) < MIN_SWIPE_DISTANCE) return undefined;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}
