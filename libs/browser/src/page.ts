import { Observable, filter, fromEvent, merge } from 'rxjs';

export const CONTROL = 'button, a[href], summary';
export const TEXT_FIELD = 'input, textarea, select, [contenteditable]';

/** A game takes no input behind a dialog, wherever the focus or the finger happens to be. */
export function isDialogOpen(document: Document): boolean {
  return document.querySelector('[role="dialog"], [role="alertdialog"]') !== null;
}

/** The player has turned to another window, tab or app. */
export function attentionLost(document: Document): Observable<Event> {
  return merge(
    fromEvent(window, 'blur'),
    fromEvent(window, 'pagehide'),
    fromEvent(document, 'visibilitychange').pipe(filter(() => document.hidden)),
  );
}

/** Stops scrolling and pull-to-refresh while it is subscribed to, and says what touch may still do. */
export function holdPageStill(
  document: Document,
  touchAction: 'pinch-zoom' | 'none',
): Observable<never> {
  const { style } = document.documentElement;
  return new Observable(() => {
    style.touchAction = touchAction;
    style.overscrollBehavior = 'none';
    return () => {
      style.touchAction = '';
      style.overscrollBehavior = '';
    };
  });
}
