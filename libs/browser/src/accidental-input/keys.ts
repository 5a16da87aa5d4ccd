import { filter, fromEvent, merge, tap, type Observable } from 'rxjs';
import { CONTROL, closestTo, isDialogOpen } from '../page';
import { REPEATABLE } from './double-taps';

const focusedOtherwise = new WeakSet<EventTarget>();

/** False for a control that has the focus after a click, a dialog or a change of page. */
export function wasTabbedTo(control: Element): boolean {
  return !focusedOtherwise.has(control);
}

/** Keeps `wasTabbedTo` true, and takes the focus off a clicked button so that no key presses it again. */
export function followFocus(document: Document): Observable<unknown> {
  return merge(
    merge(fromEvent(document, 'focusin'), fromEvent(document, 'pointerdown')).pipe(
      tap(({ target }) => target && focusedOtherwise.add(target)),
    ),
    // Its keydown may have gone to the page around this frame.
    fromEvent<KeyboardEvent>(document, 'keyup').pipe(
      tap(({ key, target }) => key === 'Tab' && target && focusedOtherwise.delete(target)),
    ),
    fromEvent<MouseEvent>(document, 'click', { capture: true }).pipe(
      filter(({ detail }) => detail > 0 && !isDialogOpen(document)),
      tap((click) => closestTo(click, CONTROL)?.blur()),
    ),
  );
}

/** Makes a held key one action, so that it does not go on to press what it has opened. */
export function ignoreHeldKeys(): Observable<unknown> {
  return fromEvent<KeyboardEvent>(window, 'keydown', { capture: true }).pipe(
    filter((event) => event.repeat && !closestTo(event, REPEATABLE)),
    filter((event) =>
      event.key === ' '
        ? !!closestTo(event, `${CONTROL}, [type=checkbox]`)
        : ['Enter', 'Escape'].includes(event.key),
    ),
    tap((event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
    }),
  );
}
