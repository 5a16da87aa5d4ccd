import { Injector, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { Identity } from '@breakroom/web/players';
import {
  EMPTY,
  catchError,
  combineLatest,
  debounceTime,
  filter,
  from,
  switchMap,
  type Observable,
} from 'rxjs';
import type { Place } from './releases';

/** Long enough for a game to be playable first. */
const AFTER_PAGE_MS = 300;

/** Keeps a player's saves in step with the server's. Its code is fetched only once there is a player. */
export function followPlayer(places$: Observable<Place>): void {
  const injector = inject(Injector);
  const identity = inject(Identity);
  combineLatest([places$, toObservable(computed(() => !!identity.name()))])
    .pipe(
      debounceTime(AFTER_PAGE_MS),
      filter(([place, isNamed]) => place !== 'loading' && isNamed),
      switchMap(() => from(import('@breakroom/web/saves')).pipe(catchError(() => EMPTY))),
      takeUntilDestroyed(),
    )
    .subscribe(({ SaveSync }) => {
      injector.get(SaveSync).pull();
    });
}
