import { DOCUMENT, DestroyRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { attentionLost } from '@breakroom/browser';
import { BoardChanges } from '@breakroom/web/api';
import { filter, fromEvent, merge, startWith, switchMap, throttle, timer } from 'rxjs';
import type { AnySession, DailyTry } from './daily-try';

const SHORTEST_GAP_MS = 4000;
/** Each post holds the whole run, so one of 10 kB is sent 2 s less often. */
const GAP_MS_A_CHARACTER = 0.2;
const LONGEST_GAP_MS = 60_000;
/** A page that stays in view gets no event when another device goes on with the try. */
const IDLE_READ_MS = 10_000;

/**
 * Posts a try as it is played, and reads it again whenever it may have been played elsewhere, for as
 * long as the injection context lives. `readBeforeInput` holds the game meanwhile.
 */
export function followTry(
  dailyTry: DailyTry,
  session: AnySession,
  readBeforeInput: () => void,
): void {
  const document = inject(DOCUMENT);
  const changes = inject(BoardChanges);
  const steps$ = session.updates$.pipe(filter(({ cause }) => cause === 'step'));
  const gap = (): number =>
    Math.min(
      LONGEST_GAP_MS,
      SHORTEST_GAP_MS + GAP_MS_A_CHARACTER * (dailyTry.run()?.inputs.length ?? 0),
    );
  const isInView = (): boolean => !document.hidden;
  dailyTry.session = session;

  merge(
    steps$.pipe(throttle(() => timer(gap()), { leading: true, trailing: true })),
    steps$.pipe(filter(({ state }) => session.rules.isOver(state))),
    attentionLost(document),
  )
    .pipe(takeUntilDestroyed())
    .subscribe(() => void dailyTry.post());

  merge(fromEvent(document, 'visibilitychange'), fromEvent(window, 'focus'))
    .pipe(filter(isInView), takeUntilDestroyed())
    .subscribe(readBeforeInput);

  const idle$ = steps$.pipe(
    startWith(null),
    switchMap(() => timer(IDLE_READ_MS, IDLE_READ_MS)),
  );
  merge(idle$, fromEvent(window, 'online'))
    .pipe(filter(isInView), takeUntilDestroyed())
    .subscribe(() => void dailyTry.read());

  inject(DestroyRef).onDestroy(() => {
    void dailyTry.post().then(() => {
      changes.announce();
    });
    if (dailyTry.session === session) dailyTry.session = undefined;
  });
}
