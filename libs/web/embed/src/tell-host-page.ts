import { ElementRef, computed, inject, type Signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { POSTED_ENTRIES } from '@breakroom/web/api';
import { ShownRuns } from '@breakroom/web/posting';
import { readSite } from '@breakroom/web/site';
import {
  EMPTY,
  Observable,
  distinctUntilChanged,
  filter,
  map,
  merge,
  pairwise,
  switchMap,
} from 'rxjs';
import { isNamedBy } from './frame-ancestors';

/** Tells the page around the frame what happens. Needs the root component's injection context. */
export function tellHostPage(hasOwnHeight: Signal<boolean>): void {
  const root = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  const sizes$ = toObservable(hasOwnHeight).pipe(
    switchMap((isMeasured) => (isMeasured ? heightsOf(root) : EMPTY)),
    map((height) => ({ type: 'size', height })),
  );
  const posts$ = inject(POSTED_ENTRIES).pipe(map((entry) => ({ type: 'posted', entry })));
  const origins = allowedParents();
  merge(sizes$, gameOvers(), posts$)
    .pipe(takeUntilDestroyed())
    .subscribe((message) => {
      for (const origin of origins) parent.postMessage({ source: 'breakroom', ...message }, origin);
    });
}

/** The origins that the parent may have and that may listen. A browser delivers only to the true one. */
function allowedParents(): string[] {
  const { frameAncestors = ["'self'"] } = readSite();
  // Firefox has no `ancestorOrigins`, and a host page can hide its own from the others.
  const known = (location as Partial<Location>).ancestorOrigins?.[0] ?? 'null';
  const listed = frameAncestors.map((source) =>
    source.replace(/^(?=[\w.-]+(:\d+)?\/?$)/, `${location.protocol}//`),
  );
  const addresses = known === 'null' ? [document.referrer, origin, ...listed] : [known];
  const origins = addresses.flatMap((address) =>
    /^https?:\/\/[^*/]+(\/|$)/.test(address) ? new URL(address).origin : [],
  );
  return [...new Set(origins)].filter((other) =>
    frameAncestors.some((source) => isNamedBy(source, other, origin)),
  );
}

function heightsOf(root: HTMLElement): Observable<number> {
  return new Observable<number>((subscriber) => {
    const observer = new ResizeObserver(() => {
      subscriber.next(Math.ceil(root.getBoundingClientRect().height));
    });
    // A page that fills its frame could only ever grow.
    root.style.minHeight = '0';
    observer.observe(root);
    return () => {
      observer.disconnect();
      root.style.minHeight = '';
    };
  }).pipe(distinctUntilChanged());
}

/** A game that was over already when its page opened is not one. */
function gameOvers(): Observable<object> {
  const shown = inject(ShownRuns).current;
  const states = computed(() => ({ run: shown(), isOver: shown()?.isOver() }));
  return toObservable(states).pipe(
    pairwise(),
    map(([before, now]) => now.run === before.run && now.isOver && !before.isOver && now.run),
    filter(Boolean),
    map(({ ranked: { session } }) => ({
      type: 'gameover',
      game: session.board.game,
      score: session.score,
    })),
  );
}
