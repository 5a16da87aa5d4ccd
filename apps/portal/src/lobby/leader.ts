import { inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Outbox, ScoresApi } from '@breakroom/scores/client';
import type { Entry } from '@breakroom/scores/contract';
import { catchError, fromEvent, map, merge, of, startWith, switchMap } from 'rxjs';

export type Leader = Entry | 'loading' | 'nobody' | 'unavailable';

export function injectLeader(game: string): Signal<Leader> {
  const leader$ = inject(ScoresApi)
    .list(game, { limit: '1' })
    .pipe(
      map(([entry]): Leader => entry ?? 'nobody'),
      catchError(() => of<Leader>('unavailable')),
    );
  const reloads$ = merge(inject(Outbox).entries$, fromEvent(window, 'online'));
  return toSignal(
    reloads$.pipe(
      startWith(undefined),
      switchMap(() => leader$),
    ),
    { initialValue: 'loading' },
  );
}
