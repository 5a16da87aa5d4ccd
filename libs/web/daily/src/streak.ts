import { inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { Streak } from '@breakroom/contract';
import { ApiClient, POSTED_ENTRIES } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { catchError, map, merge, of, switchMap } from 'rxjs';

/** Days with a daily try, which weekends and days off do not break. It is 0 while unknown. */
export function injectStreak(): Signal<number> {
  const api = inject(ApiClient);
  const { ownQuery } = inject(Identity);
  const days$ = merge(toObservable(ownQuery), inject(POSTED_ENTRIES)).pipe(
    switchMap(() => {
      const query = ownQuery();
      if (!query) return of(0);
      return api.read<Streak>('streak', query).pipe(
        map(({ days }) => days),
        catchError(() => of(0)),
      );
    }),
  );
  return toSignal(days$, { initialValue: 0 });
}
