import { inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Saves } from '@breakroom/browser';
import type { Challenge } from '@breakroom/contract';
import { ARCADE_GAMES } from '@breakroom/runs';
import { EMPTY, catchError, map, of, switchMap, tap, type Observable } from 'rxjs';
import * as z from 'zod/mini';
import { ApiClient, statusOfFailure } from './api-client';
import { injectRefreshes } from './refreshes';
import { ServerClock } from './server-clock';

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

/** The server's day, once it is known. */
export function injectToday(): Signal<string | undefined> {
  const findChallenge = injectChallengeFinder(inject(ARCADE_GAMES)[0]?.id ?? '');
  const today$ = findChallenge().pipe(
    map(({ day }) => day),
    catchError(() => EMPTY),
  );
  return toSignal(injectRefreshes().pipe(switchMap(() => today$)));
}
