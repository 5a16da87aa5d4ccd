import { Injectable, InjectionToken, afterNextRender, inject } from '@angular/core';
import type { Entry } from '@breakroom/contract';
import {
  ReplaySubject,
  Subject,
  filter,
  fromEvent,
  interval,
  merge,
  share,
  type Observable,
} from 'rxjs';

const REFRESH_MS = 60_000;

/** Each entry that this tab has just put on a board. The outbox feeds it, and readers refresh. */
export const POSTED_ENTRIES = new InjectionToken('PostedEntries', {
  factory: () => new Subject<Entry>(),
});

/** Everything on a page reads the boards again at the same moments, so that no two ranks disagree. */
@Injectable({ providedIn: 'root' })
export class BoardChanges {
  private readonly announced = new Subject<void>();

  readonly changes$: Observable<unknown> = merge(
    this.announced,
    inject(POSTED_ENTRIES),
    fromEvent(window, 'online'),
    fromEvent(window, 'focus'),
    interval(REFRESH_MS).pipe(filter(() => !document.hidden)),
  ).pipe(share());

  announce(): void {
    this.announced.next();
  }
}

/** Emits once a page is on screen, and whenever what it shows may have changed, as at midnight. */
export function injectRefreshes(): Observable<unknown> {
  const shown = new ReplaySubject<void>(1);
  afterNextRender(() =>
    setTimeout(() => {
      shown.next();
    }),
  );
  return merge(shown, inject(BoardChanges).changes$);
}
