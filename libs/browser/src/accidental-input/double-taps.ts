import { fromEvent, merge, tap, type Observable } from 'rxjs';
import { CONTROL, closestTo } from '../page';

/** A second tap this soon and this near, in CSS pixels, is the rest of a double tap. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_DISTANCE = 30;
const BOUNCE_MS = 150;
const PRESSABLE = `${CONTROL}, label, .dialog-backdrop`;
/** Marks a control that is meant to be pressed again and again, such as "Next move". */
export const REPEATABLE = '[data-repeats]';

interface Press {
  readonly click: MouseEvent;
  readonly control: Element;
}

const secondTaps = new WeakSet<Event>();

/** Whether a `pointerdown` is the second half of a double tap on a control. */
export function isSecondTap(down: PointerEvent): boolean {
  return secondTaps.has(down);
}

/** Makes a double tap or double click one action, whatever appears under the finger. */
export function ignoreSecondTaps(): Observable<unknown> {
  const events = <Kind extends Event>(type: string): Observable<Kind> =>
    fromEvent<Kind>(window, type, { capture: true });
  let first: Press | undefined;
  let isIgnoring = false;

  return merge(
    events<PointerEvent>('pointerdown').pipe(
      tap((down) => {
        isIgnoring =
          !!first && follows(down, first.click) && closestTo(down, REPEATABLE) !== first.control;
        if (isIgnoring) secondTaps.add(down);
      }),
    ),
    // This is what would take the focus out of a dialog that has just opened.
    events<MouseEvent>('mousedown').pipe(
      tap((event) => {
        if (isIgnoring) event.preventDefault();
      }),
    ),
    events<MouseEvent>('click').pipe(
      tap((click) => {
        const isByPointer = click.detail > 0;
        if (isByPointer ? isIgnoring : !!first && isBounce(click, first)) {
          click.preventDefault();
          click.stopImmediatePropagation();
          return;
        }
        const control = closestTo(click, PRESSABLE);
        if (control) first = { click, control };
      }),
    ),
  );
}

/** A key, a switch or a screen reader that presses the same button again at once. */
function isBounce(click: MouseEvent, first: Press): boolean {
  return (
    click.timeStamp - first.click.timeStamp < BOUNCE_MS &&
    closestTo(click, CONTROL) === first.control &&
    !first.control.matches(REPEATABLE)
  );
}

function follows(down: MouseEvent, click: MouseEvent): boolean {
  return (
    click.detail > 0 &&
    down.timeStamp - click.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(down.clientX - click.clientX, down.clientY - click.clientY) < DOUBLE_TAP_DISTANCE
  );
}
