import { computed, inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { addDays, type Challenge, type Rivals } from '@breakroom/contract';
import { dailyBoard } from '@breakroom/engine';
import { ARCADE_GAMES, type ArcadeGame } from '@breakroom/runs';
import { ApiClient, injectRefreshes } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { Outbox } from '@breakroom/web/posting';
import { catchError, combineLatest, of, switchMap, type Observable } from 'rxjs';
import { injectChallengeFinder } from '@breakroom/web/api/challenges';
import { injectTrySlots, isBegun } from './saved-tries';

/** The leader and the player's own entry on a daily board. Undefined until it is read, and null if it cannot be. */
export type DayPlace = Omit<Rivals, 'entries'> | null | undefined;

export interface RoundChallenge {
  readonly game: ArcadeGame;
  readonly challenge: Signal<Challenge | undefined>;
  readonly state: Signal<'new' | 'underWay' | 'done'>;
  /** Its last post has not reached the server. */
  readonly isWaiting: Signal<boolean>;
  readonly place: Signal<DayPlace>;
  /** Yesterday, if this browser has a try of that day which can still be finished. */
  readonly unfinishedDay: Signal<string | undefined>;
}

export interface Round {
  readonly challenges: readonly RoundChallenge[];
  readonly today: Signal<string | undefined>;
  /** The one to play now: a try under way, or else the first that is new. */
  readonly next: Signal<RoundChallenge | undefined>;
}

/** Today's challenges and how the player stands in each, kept up to date. */
export function injectRound(): Round {
  const challenges = inject(ARCADE_GAMES)
    .filter((game) => game.isDailyChallenge)
    .map(injectChallenge);
  const first = (wanted: string): RoundChallenge | undefined =>
    challenges.find(({ state }) => state() === wanted);
  return {
    challenges,
    today: computed(() => challenges[0]?.challenge()?.day),
    next: computed(() => first('underWay') ?? first('new')),
  };
}

export function injectDayPlace(board: () => { game: string; day: string }): Signal<DayPlace> {
  const api = inject(ApiClient);
  const { ownQuery } = inject(Identity);
  return injectReading(() => api.readPlace(board(), ownQuery()).pipe(catchError(() => of(null))));
}

/** Reads again whenever the boards or the player may have changed. */
export function injectReading<Value>(read: () => Observable<Value>): Signal<Value | undefined> {
  const causes$ = combineLatest([injectRefreshes(), toObservable(inject(Identity).ownQuery)]);
  return toSignal(causes$.pipe(switchMap(read)));
}

function injectChallenge(game: ArcadeGame): RoundChallenge {
  const outbox = inject(Outbox);
  const findChallenge = injectChallengeFinder(game.id);
  const slotOf = injectTrySlots(game.id);
  const challenge = injectReading(() => findChallenge().pipe(catchError(() => of(undefined))));
  return {
    game,
    challenge,
    state: computed(() => {
      const known = challenge();
      const saved = known && slotOf(known.day).value();
      const local = known && isBegun(saved, known.seed) ? saved : undefined;
      if (known?.try?.done || local?.isDone) return 'done';
      return (known?.try ?? local) ? 'underWay' : 'new';
    }),
    isWaiting: computed(() => outbox.isWaiting({ game: game.id, seed: challenge()?.seed ?? '' })),
    place: injectDayPlace(() => dailyBoard(game.id, 'today')),
    unfinishedDay: computed(() => {
      const today = challenge()?.day;
      const yesterday = today && addDays(today, -1);
      const saved = yesterday ? slotOf(yesterday).value() : undefined;
      return saved?.day === yesterday && saved?.isUnderWay && !saved.isPractice
        ? yesterday
        : undefined;
    }),
  };
}
