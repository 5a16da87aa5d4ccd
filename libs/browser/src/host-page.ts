import { EMPTY, filter, fromEvent, ignoreElements, tap, type Observable } from 'rxjs';
import { CONTROL, TEXT_FIELD } from './page';

type Way = readonly [axis: 'x' | 'y', isForward: boolean];

const SCROLL_KEYS: Readonly<Record<string, Way>> = {
  ArrowLeft: ['x', false],
  ArrowRight: ['x', true],
  ArrowUp: ['y', false],
  ArrowDown: ['y', true],
  ' ': ['y', true],
};

/** Whether the address asks for the page without the portal's own frame. */
export function isEmbedded(): boolean {
  return !['false', '0', null].includes(new URLSearchParams(location.search).get('embed'));
}

/** In a frame, a key with nothing to scroll there would scroll the page around it. */
export function holdHostPageStill(): Observable<never> {
  if (window.parent === window) return EMPTY;
  // On the window, so that a game's own keys have had their turn on the document.
  return fromEvent<KeyboardEvent>(window, 'keydown').pipe(
    filter(({ key, target, altKey, ctrlKey, metaKey }) => {
      const way = SCROLL_KEYS[key];
      if (!way || altKey || ctrlKey || metaKey || !(target instanceof Element)) return false;
      const isUsed = target.closest(key === ' ' ? `${TEXT_FIELD}, ${CONTROL}` : TEXT_FIELD);
      return !isUsed && !canScroll(target, way);
    }),
    tap((event) => {
      event.preventDefault();
    }),
    ignoreElements(),
  );
}

function canScroll(element: Element | null, way: Way): boolean {
  if (!element) return false;
  const [axis, isForward] = way;
  const [done, range] =
    axis === 'x'
      ? [element.scrollLeft, element.scrollWidth - element.clientWidth]
      : [element.scrollTop, element.scrollHeight - element.clientHeight];
  const scrolls = !element.parentElement || /auto|scroll/.test(getComputedStyle(element).overflow);
  return (
    (scrolls && (isForward ? range - done : done) >= 1) || canScroll(element.parentElement, way)
  );
}
