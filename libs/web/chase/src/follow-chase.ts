import { computed, effect, inject, signal, untracked, type Signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import type { Entry, Rivals } from '@breakroom/contract';
import { isDaily } from '@breakroom/engine';
import { ApiClient, BoardChanges } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import type { ShownRun } from '@breakroom/web/posting';
import {
  Subject,
  catchError,
  filter,
  fromEvent,
  merge,
  of,
  switchMap,
  tap,
  throttleTime,
  type Observable,
} from 'rxjs';
import { Chase, type Moment } from './chase';

/** When rivals run out, the board is read again at most this often. */
const QUICKEST_REFRESH_MS = 3000;

export interface ChaseView {
  /** Undefined until the server has answered, and while it does not. */
  readonly chase: Signal<Chase | undefined>;
  /** The player's best entry on the board. */
  readonly own: Signal<Entry | undefined>;
  readonly moments$: Observable<Moment>;
}

/** Keeps the chase of a game up to date, for as long as the injection context lives. */
export function followChase({ ranked: { session }, score }: ShownRun): ChaseView {
  const api = inject(ApiClient);
  const identity = inject(Identity);
  const rivals = signal<Rivals | undefined>(undefined);
  const moments = new Subject<Moment>();
  const needsMore = new Subject<void>();

  /** The bests from before this game. Its own score must not become something to pass. */
  const before = signal({ score: 0, inBrowser: 0, onBoard: undefined as number | undefined });
  let lastScore = 0;
  const begin = (): void => {
    lastScore = session.score;
    const inBrowser = isDaily(session.board) ? 0 : untracked(session.best);
    before.set({ score: lastScore, inBrowser, onBoard: undefined });
  };
  begin();
  const chase = computed(() => {
    const [known, { score, inBrowser, onBoard = 0 }] = [rivals(), before()];
    const best = Math.max(inBrowser, onBoard);
    return known && new Chase(known, best > score ? best : 0);
  });

  merge(
    session.updates$.pipe(
      filter(({ cause }) => cause !== 'step'),
      tap(begin),
    ),
    toObservable(identity.ownQuery),
    inject(BoardChanges).changes$,
    fromEvent(window, 'offline'),
    needsMore.pipe(throttleTime(QUICKEST_REFRESH_MS)),
  )
    .pipe(
      switchMap(() => {
        const query = { ...identity.ownQuery(), score: lastScore };
        return api.readRivals(session.board, query).pipe(catchError(() => of(undefined)));
      }),
      takeUntilDestroyed(),
    )
    .subscribe((answer) => {
      rivals.set(answer);
      if (answer)
        before.update((was) => ({ ...was, onBoard: was.onBoard ?? answer.own?.score ?? 0 }));
    });

  effect(() => {
    const now = score();
    untracked(() => {
      if (now <= lastScore) return;
      const moment = chase()?.momentBetween(lastScore, now);
      lastScore = now;
      if (moment) moments.next(moment);
      if (chase()?.isRunningOut(now)) needsMore.next();
    });
  });

  return { chase, own: computed(() => rivals()?.own ?? undefined), moments$: moments };
}
