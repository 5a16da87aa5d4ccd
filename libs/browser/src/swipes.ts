import { filter, map, merge, type Observable } from 'rxjs';
import { MIN_SWIPE_DISTANCE, holdZoomBesideRestingFinger, strokes } from './fingers';
import { closestTo, hasToScroll, holdPageStill, isDialogOpen } from './page';

export type SwipeDirection = 'left' | 'right' | 'up' | 'down';

/**
 * Swipes anywhere on the page, or only from its `data-playfield` if the page has to scroll. A
 * resting finger is ignored, and a pinch is no swipe.
 */
export function swipes(document: Document): Observable<SwipeDirection> {
  const swipes$ = strokes(document).pipe(
    filter(({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy)) >= MIN_SWIPE_DISTANCE),
    filter(({ others }) => others !== 'moved' && !isDialogOpen(document)),
    filter(({ end }) => !!closestTo(end, '[data-playfield]') || !hasToScroll(document)),
    map(({ dx, dy }): SwipeDirection => {
      if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
      return dy > 0 ? 'down' : 'up';
    }),
  );
  return merge(
    swipes$,
    holdPageStill(document, 'pinch-zoom'),
    holdZoomBesideRestingFinger(document),
  );
}
