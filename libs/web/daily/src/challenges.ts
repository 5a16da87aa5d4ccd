import { inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { Saves } from '@breakroom/browser';
import type { Challenge, Streak } from '@breakroom/contract';
import { ARCADE_GAMES } from '@breakroom/runs';
import {
  ApiClient,
  POSTED_ENTRIES,
  ServerClock,
  injectRefreshes,
  statusOfFailure,
} from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { EMPTY, catchError, map, merge, of, switchMap, tap, timer, type Observable } from 'rxjs';
import * as z from 'zod/mini';

const MINUTE_MS = 60_000;
const NOT_OPEN = 404;

/**
 * Returns a function that finds a game's challenge of today, or of a day that is still open. The
 * last one seen is saved, so that it can be played offline.
 */
export function injectChallengeFinder(game: string): (day?: string) => Observable<Challenge> {
  const api = inject(ApiClient);
  const clock = inject(ServerClock);
  const kept = inject(Saves).slot(`challenge:${game}`, {
    version: 1,
    schema: z.object({ day: z.string(), seed: z.string(), endsAt: z.string() }),
  });

  return (day) =>
    api.read<Challenge>(`games/${game}/daily`, { day }).pipe(
      tap(({ day: given, seed, endsAt }) => {
        // Without the try, which is one player's.
        if (day === undefined || given >= (kept.value()?.day ?? ''))
          kept.write({ day: given, seed, endsAt });
      }),
      catchError((error: unknown) => {
        const last = kept.value();
        const fits = last && (day ? last.day === day : Date.parse(last.endsAt) > clock.now());
        if (fits && statusOfFailure(error) !== NOT_OPEN) return of(last);
        throw error;
      }),
    );
}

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

/** The server's day, once it is known. */
export function injectToday(): Signal<string | undefined> {
  const findChallenge = injectChallengeFinder(inject(ARCADE_GAMES)[0]?.id ?? '');
  const today$ = findChallenge().pipe(
    map(({ day }) => day),
    catchError(() => EMPTY),
  );
  return toSignal(injectRefreshes().pipe(switchMap(() => today$)));
}

/** Gives the time until an instant, or undefined once it has passed. It reads a signal that ticks. */
export function injectTimeLeft(): (
  until: string,
) => { hours: number; minutes: number } | undefined {
  const clock = inject(ServerClock);
  const tick = toSignal(timer(MINUTE_MS / 2, MINUTE_MS / 2));
  return (until) => {
    tick();
    const minutes = Math.ceil((Date.parse(until) - clock.now()) / MINUTE_MS);
    return minutes > 0 ? { hours: Math.floor(minutes / 60), minutes: minutes % 60 } : undefined;
  };
}
