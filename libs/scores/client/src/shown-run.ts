import { Injectable, InjectionToken, effect, signal, type Signal } from '@angular/core';
import type { RankedRun } from './ranked-run';

/** A ranked game as it is on screen, which can lag the rules, so that the chase shows no result early. */
export interface ShownRun {
  readonly ranked: Pick<RankedRun<unknown, unknown, unknown>, 'postStatus' | 'showTop'> & {
    readonly session: Pick<
      RankedRun<unknown, unknown, unknown>['session'],
      'board' | 'best' | 'score' | 'updates$'
    >;
  };
  readonly score: () => number;
  readonly isOver: () => boolean;
}

/** For the component that shows the line. */
export const SHOWN_RUN = new InjectionToken<ShownRun>('ShownRun');

/** Tells the portal's frame which ranked game is on the page, so that it can show the chase. */
@Injectable({ providedIn: 'root' })
export class ShownRuns {
  private readonly shown = signal<ShownRun | undefined>(undefined);

  readonly current: Signal<ShownRun | undefined> = this.shown.asReadonly();

  /** For as long as the calling injection context lives, and `isRanked` holds. */
  show(run: ShownRun, isRanked: () => boolean = () => true): void {
    effect((onCleanup) => {
      if (!isRanked()) return;
      this.shown.set(run);
      onCleanup(() => {
        this.shown.update((shown) => (shown === run ? undefined : shown));
      });
    });
  }
}
