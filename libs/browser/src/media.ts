import type { Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map } from 'rxjs';

/** Follows a media query for as long as the injection context lives. */
export function mediaMatches(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const changes$ = fromEvent(media, 'change').pipe(map(() => media.matches));
  return toSignal(changes$, { initialValue: media.matches });
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
