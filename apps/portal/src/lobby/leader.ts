import { inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { Entry } from '@breakroom/contract';
import { allTimeBoard } from '@breakroom/engine';
import { ApiClient, injectRefreshes } from '@breakroom/web/api';
import { catchError, combineLatest, map, of, switchMap } from 'rxjs';

export type Leader = Entry | 'loading' | 'nobody' | 'unavailable';

export function injectLeader(game: Signal<string>): Signal<Leader> {
  const api = inject(ApiClient);
  const leader$ = combineLatest([toObservable(game), injectRefreshes()]).pipe(
    switchMap(([id]) =>
      api.readBoard(allTimeBoard(id), { limit: 1 }).pipe(
        map(({ entries }): Leader => entries[0] ?? 'nobody'),
        catchError(() => of<Leader>('unavailable')),
      ),
    ),
  );
  return toSignal(leader$, { initialValue: 'loading' });
}
