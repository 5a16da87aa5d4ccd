import { inject } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { Challenge, Streak } from '@breakroom/scores/contract';
import { catchError, map, merge, of, switchMap, tap, timer, type Observable } from 'rxjs';
import { injectChallengeSlot } from './formats';
import { Identity } from './identity';
import { Outbox } from './outbox';
import { ScoresApi, statusOfFailure } from './scores-api';
import { ServerClock } from './server-clock';

const MINUTE_MS = 60_000;
const NOT_OPEN = 404;

export interface Challenges {
  /** Today's, or with `day` one that is still open. Fails if there is none to be had. */
  find(day?: string): Observable<Challenge>;
  /** Follows the player and each post. It never fails: an unknown streak is 0. */
  readonly streaks$: Observable<number>;
}

/** A game's daily challenges. The last one seen is kept, so that it can be played offline. */
export function injectChallenges(game: string): Challenges {
  const api = inject(ScoresApi);
  const identity = inject(Identity);
  const clock = inject(ServerClock);
  const kept = injectChallengeSlot(game);

  return {
    find: (day) =>
      api.read<Challenge>(`games/${game}/daily`, { day }).pipe(
        tap((challenge) => {
          if (challenge.day >= (kept.value()?.day ?? '')) kept.write(challenge);
        }),
        catchError((error: unknown) => {
          const last = kept.value();
          const fits = last && (day ? last.day === day : Date.parse(last.endsAt) > clock.now());
          if (fits && statusOfFailure(error) !== NOT_OPEN) return of(last);
          throw error;
        }),
      ),
    streaks$: merge(toObservable(identity.player), inject(Outbox).entries$).pipe(
      switchMap(() => {
        if (!identity.player() && !identity.name()) return of(0);
        const name = identity.player() ? undefined : identity.name();
        return api.read<Streak>(`games/${game}/streak`, { name }).pipe(
          map(({ days }) => days),
          catchError(() => of(0)),
        );
      }),
    ),
  };
}

/** Gives the time until an instant, or undefined once it has passed. A view that calls it keeps up. */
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
