import { filter, tap, type Observable } from 'rxjs';
import { MIN_SWIPE_DISTANCE, strokes } from '../fingers';
import { CONTROL, closestTo } from '../page';

/** A finger that stays longer is resting. */
export const MAX_TAP_MS = 400;

/** Browsers send no click for a tap while another finger is down, so this does. */
export function clickWithSecondFinger(document: Document): Observable<unknown> {
  return strokes(document).pipe(
    filter(
      ({ others, dx, dy, durationMs }) =>
        others !== 'none' && durationMs <= MAX_TAP_MS && Math.hypot(dx, dy) < MIN_SWIPE_DISTANCE,
    ),
    tap(({ end, x, y }) => {
      const control = closestTo(end, CONTROL);
      if (!control) return;
      if (end.cancelable) end.preventDefault();
      const click = { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y };
      control.dispatchEvent(new MouseEvent('click', click));
    }),
  );
}
