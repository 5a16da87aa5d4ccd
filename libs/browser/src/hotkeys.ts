import {
  EMPTY,
  distinctUntilChanged,
  fromEvent,
  map,
  merge,
  mergeMap,
  of,
  scan,
  type Observable,
} from 'rxjs';
import { CONTROL, TEXT_FIELD, attentionLost, closestTo, isDialogOpen } from './page';
import { wasTabbedTo } from './accidental-input/keys';

const ACTIVATING_KEYS = ['Space', 'Enter', 'NumpadEnter'];

export interface KeyPress<Intent> {
  readonly intent: Intent;
  /** When the key went down, as `performance.now` counts. A busy page hears of it later. */
  readonly at: number;
}

/**
 * The intent of each bound key that is pressed. A binding names a place (`KeyA`), which is the same
 * on any layout, or a letter (`p`), which follows the layout. The first subscriber to bind a key wins.
 */
export function hotkeys<Intent>(
  document: Document,
  bindings: Readonly<Record<string, Intent>>,
  options: { repeats: boolean },
): Observable<Intent> {
  return timedHotkeys(document, bindings, options).pipe(map(({ intent }) => intent));
}

/** `hotkeys`, for a caller that tells a bounce from a second press. */
export function timedHotkeys<Intent>(
  document: Document,
  bindings: Readonly<Record<string, Intent>>,
  { repeats }: { repeats: boolean },
): Observable<KeyPress<Intent>> {
  return fromEvent<KeyboardEvent>(document, 'keydown').pipe(
    mergeMap((event) => {
      const intent = bindings[placeOf(event)] ?? bindings[letterOf(event)];
      if (intent === undefined || belongsElsewhere(event, document)) return EMPTY;
      event.preventDefault();
      return event.repeat && !repeats ? EMPTY : of({ intent, at: event.timeStamp });
    }),
  );
}

/** The intent of the last pressed key that is still down, or undefined once none is. */
export function heldKeys<Intent>(
  document: Document,
  bindings: Readonly<Record<string, Intent>>,
): Observable<Intent | undefined> {
  type Change = (held: readonly string[]) => readonly string[];
  const places = Object.fromEntries(Object.keys(bindings).map((place) => [place, place]));

  return merge(
    hotkeys(document, places, { repeats: false }).pipe(
      map((place): Change => (held) => [...held, place]),
    ),
    fromEvent<KeyboardEvent>(document, 'keyup').pipe(
      map(
        (event): Change =>
          (held) =>
            held.filter((place) => place !== placeOf(event)),
      ),
    ),
    // A key that is let go in another window sends no keyup here.
    attentionLost(document).pipe(map((): Change => () => [])),
  ).pipe(
    scan((held: readonly string[], change) => change(held), []),
    map((held) => held.at(-1)),
    distinctUntilChanged(),
    map((place) => (place === undefined ? undefined : bindings[place])),
  );
}

/** Arrows go by meaning, because the number pad has them too. */
function placeOf({ key, code }: KeyboardEvent): string {
  // The browser's autofill sends a keydown that has no key.
  return (key as string | undefined)?.startsWith('Arrow') ? key : code;
}

/** In Korean input mode, or on a Cyrillic layout, it is the Latin letter printed on the key. */
function letterOf({ key = '', code = '' }: Partial<KeyboardEvent>): string {
  const isLatin = /^[ -~]$/.test(key);
  return (isLatin ? key : (/^Key(.)$/.exec(code)?.[1] ?? '')).toLowerCase();
}

function belongsElsewhere(event: KeyboardEvent, document: Document): boolean {
  // The Esc that has just closed a dialog is already handled.
  if (event.defaultPrevented) return true;
  if (event.ctrlKey || event.altKey || event.metaKey || isDialogOpen(document)) return true;
  const activates = ACTIVATING_KEYS.includes(event.code);
  const control = closestTo(event, activates ? `${TEXT_FIELD}, ${CONTROL}` : TEXT_FIELD);
  if (!control) return false;
  return control.matches(`${CONTROL}, select, [type=range]`) ? wasTabbedTo(control) : true;
}
