import { Observable, fromEvent, merge } from 'rxjs';

/** A shorter movement, in CSS pixels, is a tap by an unsteady finger. */
export const MIN_SWIPE_DISTANCE = 20;
/** The two fingers of a pinch land closer together than this. */
const RESTING_AFTER_MS = 150;

/** One finger's whole touch. */
export interface Stroke {
  readonly end: TouchEvent;
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly durationMs: number;
  /** What other fingers did meanwhile. */
  readonly others: 'none' | 'rested' | 'moved';
}

/** Coordinates are copied, because iOS reuses its `Touch` objects. */
interface Finger {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  others: Stroke['others'];
}

/** Each finger as it lifts. A cancelled touch gives nothing. */
export function strokes(document: Document): Observable<Stroke> {
  const touches = (type: string): Observable<TouchEvent> =>
    fromEvent<TouchEvent>(document, type, { passive: type !== 'touchend' });

  return new Observable((subscriber) => {
    const fingers = new Map<number, Finger>();
    const types = ['touchstart', 'touchmove', 'touchend', 'touchcancel'];
    return merge(...types.map(touches)).subscribe((event) => {
      for (const { identifier, clientX, clientY } of event.changedTouches) {
        if (event.type === 'touchstart')
          fingers.set(identifier, {
            x: clientX,
            y: clientY,
            time: event.timeStamp,
            others: 'none',
          });
        const finger = fingers.get(identifier);
        if (!finger) continue;
        const [dx, dy] = [clientX - finger.x, clientY - finger.y];
        for (const other of fingers.values()) {
          if (other === finger) continue;
          if (finger.others === 'none') finger.others = 'rested';
          if (Math.hypot(dx, dy) >= MIN_SWIPE_DISTANCE) other.others = 'moved';
        }
        if (event.type === 'touchend')
          subscriber.next({
            ...finger,
            end: event,
            dx,
            dy,
            durationMs: event.timeStamp - finger.time,
          });
      }
      // A finger whose element has left the page sends no end here.
      const down = Array.from(event.touches, ({ identifier }) => identifier);
      for (const id of fingers.keys()) if (!down.includes(id)) fingers.delete(id);
    });
  });
}

/** Stops the browser from taking a swipe beside a resting finger for a pinch. */
export function holdZoomBesideRestingFinger(document: Document): Observable<never> {
  return new Observable(() => {
    let firstAt = 0;
    return fromEvent<TouchEvent>(document, 'touchstart', { passive: false }).subscribe((event) => {
      if (event.touches.length === 1) firstAt = event.timeStamp;
      else if (event.timeStamp - firstAt > RESTING_AFTER_MS) event.preventDefault();
    });
  });
}
