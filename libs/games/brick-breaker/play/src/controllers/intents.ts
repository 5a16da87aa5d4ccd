import { type Command } from '@breakroom/brick-breaker/rules/core';
import { heldKeys, hotkeys, pointerGestures } from '@breakroom/browser';
import { map, merge, type Observable } from 'rxjs';

/** Places and distances are in the field's units. */
export type SteeringIntent =
  | { readonly type: 'hold'; readonly direction: -1 | 0 | 1 }
  | { readonly type: 'point'; readonly x: number }
  | { readonly type: 'drag'; readonly dx: number };

export type Intent = SteeringIntent | { readonly type: 'command'; readonly command: Command };

const DIRECTIONS = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 } as const;
const COMMANDS: Readonly<Record<string, Command>> = {
  Space: 'go',
  p: 'pause',
  Escape: 'escape',
  q: 'quit',
  r: 'restart',
  s: 'scores',
};

export function intents(
  document: Document,
  fieldBounds: () => Pick<DOMRect, 'left' | 'width'>,
  fieldWidth: number,
): Observable<Intent> {
  return merge(
    // First, so that AZERTY's Q, in the place of A, steers and never quits.
    heldKeys(document, DIRECTIONS).pipe(
      map((direction): Intent => ({ type: 'hold', direction: direction ?? 0 })),
    ),
    hotkeys(document, COMMANDS, { repeats: false }).pipe(
      map((command): Intent => ({ type: 'command', command })),
    ),
    pointerGestures(document).pipe(
      map((gesture): Intent => {
        if (gesture.type === 'press') return { type: 'command', command: 'go' };
        const { left, width } = fieldBounds();
        const scale = fieldWidth / width;
        return gesture.type === 'point'
          ? { type: 'point', x: (gesture.clientX - left) * scale }
          : { type: 'drag', dx: gesture.dx * scale };
      }),
    ),
  );
}
