import {
  DOCUMENT,
  Injectable,
  InjectionToken,
  effect,
  inject,
  signal,
  type Signal,
} from '@angular/core';
import { isDialogOpen } from '@breakroom/browser';
import type { RunSession } from '@breakroom/runs';
import type { PostStatus } from './outbox';

/** How long a game's own end stays up before a result takes its place. */
const END_MS = 2000;

/** A ranked game as it is on screen, which can lag the rules, so that the chase shows no result early. */
export interface ShownRun {
  /** The part of a `RankedRun` that the chase uses. */
  readonly ranked: {
    readonly session: Pick<
      RunSession<unknown, unknown, unknown>,
      'board' | 'best' | 'score' | 'updates$'
    >;
    readonly postStatus: Signal<PostStatus>;
    showTop(): void;
  };
  readonly score: () => number;
  readonly isOver: () => boolean;
  /** Its end is worth reading, so the result of a try or a race waits until it is asked for. */
  readonly hasFinale?: boolean;
}

/** Gives the chase line its run. */
export const SHOWN_RUN = new InjectionToken<ShownRun>('ShownRun');

/** Tells the portal's frame which ranked game is on the page, so that it can show the chase. */
@Injectable({ providedIn: 'root' })
export class ShownRuns {
  private readonly shown = signal<ShownRun | undefined>(undefined);

  readonly current: Signal<ShownRun | undefined> = this.shown.asReadonly();

  /** Shows the run for as long as the calling injection context lives, and `isRanked` holds. */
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

/** For the page around a game: says when the game's own end has been seen. Needs an injection context. */
export function afterShownEnd(showResult: () => void): void {
  const shownRun = inject(ShownRuns).current;
  const document = inject(DOCUMENT);
  effect((onCleanup) => {
    if (!shownRun()?.isOver() || shownRun()?.hasFinale) return;
    const timer = setTimeout(() => {
      if (!isDialogOpen(document)) showResult();
    }, END_MS);
    onCleanup(() => {
      clearTimeout(timer);
    });
  });
}
