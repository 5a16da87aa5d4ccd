import { InjectionToken, afterNextRender, inject } from '@angular/core';
import type { Entry } from '@breakroom/contract';
import { ReplaySubject, Subject, filter, fromEvent, interval, merge, type Observable } from 'rxjs';

const REFRESH_MS = 60_000;

/** Each entry that this tab has just put on a board. The outbox feeds it, and readers refresh. */
export const POSTED_ENTRIES = new InjectionToken('PostedEntries', {
  factory: () => new Subject<Entry>(),
});

/** Emits once a page is on screen, and whenever what it shows may have changed, as at midnight. */
export function injectRefreshes(): Observable<unknown> {
  const shown = new ReplaySubject<void>(1);
  afterNextRender(() =>
    setTimeout(() => {
      shown.next();
    }),
  );
  const minutes$ = interval(REFRESH_MS).pipe(filter(() => !document.hidden));
  return merge(shown, inject(POSTED_ENTRIES), fromEvent(window, 'online'), minutes$);
}
