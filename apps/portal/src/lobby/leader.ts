import { afterNextRender, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Board } from '@breakroom/engine';
import { Outbox, ScoresApi } from '@breakroom/scores/client';
import type { Entry } from '@breakroom/scores/contract';
import {
  ReplaySubject,
  catchError,
  filter,
  fromEvent,
  interval,
  map,
  merge,
  of,
  switchMap,
  type Observable,
} from 'rxjs';

const REFRESH_MS = 60_000;

export type Leader = Entry | 'loading' | 'nobody' | 'unavailable';

/** Once the lobby is on screen, and whenever what it shows may have changed, as at midnight. */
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

export function injectLeader(board: Board): Signal<Leader> {
  const leader$ = inject(ScoresApi)
    .readBoard(board, { limit: 1 })
    .pipe(
      map(({ entries }): Leader => entries[0] ?? 'nobody'),
      catchError(() => of<Leader>('unavailable')),
    );
  return toSignal(injectRefreshes().pipe(switchMap(() => leader$)), { initialValue: 'loading' });
}
