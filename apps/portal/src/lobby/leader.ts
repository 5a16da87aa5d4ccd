import { inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Entry } from '@breakroom/contract';
import type { Board } from '@breakroom/engine';
import { ApiClient, injectRefreshes } from '@breakroom/web/api';
import { catchError, map, of, switchMap } from 'rxjs';

export type Leader = Entry | 'loading' | 'nobody' | 'unavailable';

export function injectLeader(board: Board): Signal<Leader> {
  const leader$ = inject(ApiClient)
    .readBoard(board, { limit: 1 })
    .pipe(
      map(({ entries }): Leader => entries[0] ?? 'nobody'),
      catchError(() => of<Leader>('unavailable')),
    );
  return toSignal(injectRefreshes().pipe(switchMap(() => leader$)), { initialValue: 'loading' });
}
