import { afterNextRender, inject } from '@angular/core';
import { ReplaySubject, filter, fromEvent, interval, merge, type Observable } from 'rxjs';
import { Outbox } from './outbox';

const REFRESH_MS = 60_000;

/** Once a page is on screen, and whenever what it shows may have changed, as at midnight. */
export function injectRefreshes(): Observable<unknown> {
  const shown = new ReplaySubject<void>(1);
  afterNextRender(() =>
    setTimeout(() => {
      shown.next();
    }),
  );
  const minutes$ = interval(REFRESH_MS).pipe(filter(() => !document.hidden));
  return merge(shown, inject(Outbox).entries$, fromEvent(window, 'online'), minutes$);
}
