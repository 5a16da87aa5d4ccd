import {
  EMPTY,
  filter,
  fromEvent,
  map,
  merge,
  mergeMap,
  of,
  takeWhile,
  type Observable,
} from 'rxjs';
import { CONTROL, TEXT_FIELD, closestTo, holdPageStill, isDialogOpen } from './page';
import { isSecondTap } from './accidental-input/double-taps';
import { MAX_TAP_MS } from './accidental-input/second-finger';

/** A finger that strays further, in CSS pixels, is dragging. */
const MAX_TAP_DISTANCE = 10;

export type PointerGesture =
  | { readonly type: 'point'; readonly clientX: number }
  | { readonly type: 'drag'; readonly dx: number }
  /** A click or a tap that was on no control. */
  | { readonly type: 'press' };

const PRESS: PointerGesture = { type: 'press' };

/** The mouse and fingers anywhere on the page. A second finger can tap while the first drags. */
export function pointerGestures(document: Document): Observable<PointerGesture> {
  const events = (type: string): Observable<PointerEvent> =>
    fromEvent<PointerEvent>(document, type);
  const isMouse = ({ pointerType }: PointerEvent): boolean => pointerType === 'mouse';

  const points$ = events('pointermove').pipe(
    filter(isMouse),
    map(({ clientX }): PointerGesture => ({ type: 'point', clientX })),
  );
  const contacts$ = events('pointerdown').pipe(
    filter(() => !isDialogOpen(document)),
    mergeMap((down) => {
      if (!isMouse(down))
        return followFinger(
          down,
          merge(events('pointermove'), events('pointerup'), events('pointercancel')),
        );
      return down.button === 0 && isForGame(down) ? of(PRESS) : EMPTY;
    }),
  );
  return merge(points$, contacts$, holdPageStill(document, 'none'));
}

function followFinger(
  down: PointerEvent,
  events$: Observable<PointerEvent>,
): Observable<PointerGesture> {
  let lastX = down.clientX;
  let isTap = isForGame(down);

  return events$.pipe(
    filter(({ pointerId }) => pointerId === down.pointerId),
    takeWhile(({ type }) => type === 'pointermove', true),
    mergeMap(({ type, clientX, clientY, timeStamp }) => {
      isTap &&= Math.hypot(clientX - down.clientX, clientY - down.clientY) <= MAX_TAP_DISTANCE;
      if (type !== 'pointermove') {
        return isTap && type === 'pointerup' && timeStamp - down.timeStamp <= MAX_TAP_MS
          ? of(PRESS)
          : EMPTY;
      }
      const dx = clientX - lastX;
      lastX = clientX;
      return of<PointerGesture>({ type: 'drag', dx });
    }),
  );
}

function isForGame(down: PointerEvent): boolean {
  return !closestTo(down, `${CONTROL}, ${TEXT_FIELD}`) && !isSecondTap(down);
}
