import { prefersReducedMotion, tween } from '@breakroom/browser';
import { map, of, startWith, switchMap, timer, type Observable } from 'rxjs';
import type { Scene } from '../scene';
import { SCORE_COUNT_MS, SCORE_DELAY_MS } from '../timing';

/** The score as shown: it counts up after each merge, and the next move finishes the count. */
export function countedScore(scenes$: Observable<Scene>): Observable<number> {
  return scenes$.pipe(
    switchMap(({ score, gain }) => {
      if (gain === 0 || prefersReducedMotion()) return of(score);
      return timer(SCORE_DELAY_MS).pipe(
        switchMap(() => tween(score - gain, score, SCORE_COUNT_MS)),
        map(Math.round),
        startWith(score - gain),
      );
    }),
  );
}
