import { DestroyRef, runInInjectionContext, type Injector } from '@angular/core';
import { Router } from '@angular/router';
import { rulesOfMode } from '@breakroom/2048/rules';
import type { Run } from '@breakroom/engine';
import { openDialog } from '@breakroom/ui/dialog';
import { RankedRun } from '@breakroom/web/posting';
import { judgeInWorker } from './judge-in-worker';
import { Review } from './review';
import { ReviewDialog } from './review-dialog';
import { tryFrom, type Ranked2048 } from './try-from';

/** Reviews the game on the page. True if the player has gone on from one of its positions. */
export function reviewGame(injector: Injector, ranked: Ranked2048): Promise<boolean> {
  const { run } = ranked.session;
  return showReview(injector, run, (position) => tryFrom(injector, ranked, run, position));
}

/** Reviews a posted run. A try takes the place of the player's game of that size, on its page. */
export async function reviewPostedRun(injector: Injector, run: Run): Promise<void> {
  const isTrying = await showReview(injector, run, (position) => {
    const ranked = runInInjectionContext(injector, () => new RankedRun(rulesOfMode(run.game)));
    return tryFrom(injector, ranked, run, position);
  });
  if (isTrying) await injector.get(Router).navigate(['/', run.game]);
}

async function showReview(
  injector: Injector,
  run: Run,
  tryAt: (position: number) => Promise<boolean>,
): Promise<boolean> {
  const review = new Review(run, (skipped) => judgeInWorker({ run, skipped }));
  const page = injector.get(DestroyRef);
  if (!page.destroyed) review.start();
  while (!page.destroyed) {
    const position = await openDialog<number>(injector, ReviewDialog, review);
    review.stop();
    if (position === undefined) break;
    if (await tryAt(position)) return true;
    // Someone who keeps their game comes back to the move that they were looking at.
    review.replayAt.set(position);
  }
  return false;
}
