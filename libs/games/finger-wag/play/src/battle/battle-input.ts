import { isDialogOpen, timedHotkeys, type KeyPress } from '@breakroom/browser';
import type { CardPick } from '@breakroom/finger-wag/rules';
import { filter, fromEvent, merge, type Observable } from 'rxjs';

const PICK_KEYS: Readonly<Record<string, CardPick>> = {
  Digit1: 0,
  Digit2: 1,
  Digit3: 2,
  Numpad1: 0,
  Numpad2: 1,
  Numpad3: 2,
};
const NOT_A_SKIP = /^(Tab|Shift|Control|Alt|Meta|F\d+)$/;

export function pickKeys(document: Document): Observable<KeyPress<CardPick>> {
  return timedHotkeys(document, PICK_KEYS, { repeats: false });
}

export function continueKeys(document: Document): Observable<KeyPress<boolean>> {
  return timedHotkeys(
    document,
    { Enter: true, NumpadEnter: true, Space: true },
    { repeats: false },
  );
}

/** Any tap or plain key that is not meant for a control. */
export function skipGestures(document: Document): Observable<Event> {
  const isOnControl = ({ target }: Event): boolean =>
    target instanceof Element && target.closest('button, a') !== null;
  const isPlainKey = (event: KeyboardEvent): boolean =>
    !(event.ctrlKey || event.altKey || event.metaKey || NOT_A_SKIP.test(event.key)) &&
    !(isOnControl(event) && [' ', 'Enter'].includes(event.key));

  return merge(
    fromEvent<KeyboardEvent>(document, 'keydown').pipe(filter(isPlainKey)),
    fromEvent(document, 'pointerdown').pipe(filter((event) => !isOnControl(event))),
  ).pipe(filter(() => !isDialogOpen(document)));
}
