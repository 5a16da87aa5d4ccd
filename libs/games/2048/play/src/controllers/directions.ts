import type { Direction } from '@breakroom/2048/rules';
import { hotkeys, swipes } from '@breakroom/browser';
import { merge, type Observable } from 'rxjs';

const KEYS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
};

/** The player's intents, from keys and swipes alike. */
export function directions(document: Document): Observable<Direction> {
  return merge(hotkeys(document, KEYS, { repeats: true }), swipes(document));
}
