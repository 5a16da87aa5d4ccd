import { inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { ARCADE_GAMES } from '@breakroom/runs';
import type { Challenge, Streak } from '@breakroom/contract';
import { EMPTY, catchError, map, merge, of, switchMap, tap, timer, type Observable } from 'rxjs';
import { injectChallengeSlot } from './formats';
import { Identity } from './identity';
import { Outbox } from './outbox';
import { injectRefreshes } from './refreshes';
import { ScoresApi, statusOfFailure } from './scores-api';
import { ServerClock } from './server-clock';

const MINUTE_MS = 60_000;
const NOT_OPEN = 404;

export interface Challenges {
  /** Today's, or with `day` one that is still open. Fails if there is none to be had. */
  find(day?: string): Observable<Challenge>;
  /** Days in a row in this game alone. It follows the player and each post. Unknown, it is 0. */
  readonly streaks$: Observable<number>;
}

/** A game's daily challenges. The last one seen is kept, so that it can be played offline. */
export function injectChallenges(game: string): Challenges {
  const api = inject(ScoresApi);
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
    streaks$: streaksAt(`games/${game}/streak`),
  };
}

/** Days in a row with any daily challenge, which weekends do not break. Unknown, it is 0. */
export function injectStreak(): Signal<number> {
  return toSignal(streaksAt('streak'), { initialValue: 0 });
}

/** The server's day, once it is known. */
export function injectToday(): Signal<string | undefined> {
  const challenges = injectChallenges(inject(ARCADE_GAMES)[0]?.id ?? '');
  const today$ = challenges.find().pipe(
    map(({ day }) => day),
    catchError(() => EMPTY),
  );
  return toSignal(injectRefreshes().pipe(switchMap(() => today$)));
}

function streaksAt(path: string): Observable<number> {
  const api = inject(ScoresApi);
  const { ownQuery } = inject(Identity);
  return merge(toObservable(ownQuery), inject(Outbox).entries$).pipe(
    switchMap(() => {
      const query = ownQuery();
      if (!query) return of(0);
      return api.read<Streak>(path, query).pipe(
        map(({ days }) => days),
        catchError(() => of(0)),
      );
    }),
  );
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
