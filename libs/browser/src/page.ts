import { Observable, filter, fromEvent, merge } from 'rxjs';

export const CONTROL = 'button, a[href], summary';
export const TEXT_FIELD = 'input, textarea, select, [contenteditable]';

export function closestTo({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest(selector) : null;
}

/** A game takes no input behind one of our dialogs. An add-on's own dialogs do not count. */
export function isDialogOpen(document: Document): boolean {
  return document.querySelector('br-dialog-frame') !== null;
}

/** The player has turned to another window, tab or app, or is turning the phone. */
export function attentionLost(document: Document): Observable<Event> {
  return merge(
    fromEvent(window, 'blur'),
    fromEvent(window, 'pagehide'),
    fromEvent(document, 'visibilitychange').pipe(filter(() => document.hidden)),
    fromEvent(matchMedia('(orientation: portrait)'), 'change'),
  );
}

/** A small window or a large font can leave part of a game off the screen. */
export function hasToScroll({ documentElement: page }: Document): boolean {
  return page.scrollHeight > page.clientHeight + 1 || page.scrollWidth > page.clientWidth + 1;
}

/**
 * Stops scrolling and pull-to-refresh while it is subscribed to, and says what touch may still do.
 * A page that has to scroll is held only on its `data-playfield`.
 */
export function holdPageStill(
  document: Document,
  touchAction: 'pinch-zoom' | 'none',
): Observable<never> {
  const { style } = document.documentElement;
  return new Observable(() => {
    const update = (): void => {
      style.touchAction = hasToScroll(document) ? '' : touchAction;
    };
    const observer = new ResizeObserver(update);
    observer.observe(document.querySelector('main') ?? document.body);
    const resizes = fromEvent(window, 'resize').subscribe(update);
    style.setProperty('--playfield-touch', touchAction);
    style.overscrollBehavior = 'none';
    return () => {
      observer.disconnect();
      resizes.unsubscribe();
      style.touchAction = '';
      style.overscrollBehavior = '';
      style.removeProperty('--playfield-touch');
    };
  });
}

export function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload';
}
