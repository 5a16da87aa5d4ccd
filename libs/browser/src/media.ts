import type { Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Observable, defer, fromEvent, map, merge, repeat, take } from 'rxjs';

/** Follows a media query for as long as the injection context lives. */
export function mediaMatches(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const changes$ = fromEvent(media, 'change').pipe(map(() => media.matches));
  return toSignal(changes$, { initialValue: media.matches });
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** An element's size in the display's own pixels: at once, and after a resize, zoom or new display. */
export function deviceSizes(element: Element): Observable<{ width: number; height: number }> {
  const resizes$ = new Observable<unknown>((subscriber) => {
    const observer = new ResizeObserver((entries) => {
      subscriber.next(entries);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
    };
  });
  const ratioChanges$ = defer(() =>
    fromEvent(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change'),
  ).pipe(take(1), repeat());

  return merge(resizes$, ratioChanges$).pipe(
    map(() => {
      const { width, height } = element.getBoundingClientRect();
      return {
        width: Math.round(width * devicePixelRatio),
        height: Math.round(height * devicePixelRatio),
      };
    }),
  );
}
