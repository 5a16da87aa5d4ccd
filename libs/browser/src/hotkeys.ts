import { EMPTY, fromEvent, mergeMap, of, type Observable } from 'rxjs';
import { isDialogOpen } from './dialog-open';

const TEXT_FIELD = 'input, textarea, select, [contenteditable]';
const CONTROL = 'button, a[href], summary';
const ACTIVATING_KEYS = ['Space', 'Enter', 'NumpadEnter'];

/**
 * The intent of each bound key that is pressed. Bindings name a key's place (`KeyA`), not its
 * letter, so they hold in Korean input mode and on any layout.
 */
export function hotkeys<Intent>(
  document: Document,
  bindings: Readonly<Record<string, Intent>>,
): Observable<Intent> {
  return fromEvent<KeyboardEvent>(document, 'keydown').pipe(
    mergeMap((event) => {
      const intent = bindings[placeOf(event)];
      if (intent === undefined || belongsElsewhere(event, document)) return EMPTY;
      event.preventDefault();
      return of(intent);
    }),
  );
}

/** Arrows go by meaning, because the number pad has them too. */
function placeOf({ key, code }: KeyboardEvent): string {
  // The browser's autofill sends a keydown that has no key.
  return (key as string | undefined)?.startsWith('Arrow') ? key : code;
}

function belongsElsewhere(event: KeyboardEvent, document: Document): boolean {
  if (event.ctrlKey || event.altKey || event.metaKey || isDialogOpen(document)) return true;
  if (!(event.target instanceof Element)) return false;
  const activates = ACTIVATING_KEYS.includes(event.code);
  return event.target.closest(activates ? `${TEXT_FIELD}, ${CONTROL}` : TEXT_FIELD) !== null;
}
