import { computed, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import {
  Subject,
  catchError,
  combineLatest,
  map,
  merge,
  of,
  scan,
  switchMap,
  type Observable,
} from 'rxjs';
import { statusOfFailure } from './api-client';
import { injectRefreshes } from './refreshes';
import { troubleOf, type Trouble } from './retry-action';

interface Latest<View> {
  readonly id: string | undefined;
  readonly view: View | Trouble | 'missing' | 'loading';
  readonly trouble?: Trouble;
}

export interface RefreshedView<View> {
  readonly view: Signal<Latest<View>['view']>;
  /** Why a view that is there could not be read again. */
  readonly trouble: Signal<Trouble | undefined>;
  readonly retries: Subject<void>;
}

/**
 * What a page shows for the `id` in its address. It is read again from time to time, and whenever
 * `wanted` changes. A refresh that fails leaves what is there.
 */
export function injectRefreshedView<Wanted extends { id: string | undefined }, View extends object>(
  wanted: () => Wanted,
  read: (wanted: Wanted) => Observable<View | 'loading'>,
): RefreshedView<View> {
  const asked = computed(wanted, { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  const retries = new Subject<void>();
  const latest = toSignal(
    combineLatest([toObservable(asked), merge(injectRefreshes(), retries)]).pipe(
      switchMap(([now]) =>
        read(now).pipe(
          catchError((error: unknown) =>
            of(statusOfFailure(error) === 404 ? ('missing' as const) : troubleOf(error)),
          ),
          map((view): Latest<View> => ({ id: now.id, view })),
        ),
      ),
      scan((last, next) =>
        last.id === next.id &&
        typeof last.view !== 'string' &&
        (next.view === 'unavailable' || next.view === 'signedOut')
          ? { ...last, trouble: next.view }
          : next,
      ),
    ),
  );
  const current = computed(() => (latest()?.id === asked().id ? latest() : undefined));
  return {
    view: computed(() => current()?.view ?? 'loading'),
    trouble: computed(() => current()?.trouble),
    retries,
  };
}
