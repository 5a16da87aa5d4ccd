import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { readRelease } from '@breakroom/browser';
import { Notices, type Notice } from '@breakroom/ui';
import { EMPTY, fromEvent, merge, switchMap, take, timer, type Observable } from 'rxjs';
import { injectTexts } from '../i18n';

/** How long a page has had the network to itself before anything is fetched ahead. */
const QUIET_MS = 3000;

export type Place = 'loading' | 'game' | 'between-games';

/** Installs the service worker, once the first page has all that it needs. */
export function keepForOffline(places$: Observable<Place>): void {
  places$
    .pipe(
      switchMap((place) => (place === 'loading' ? EMPTY : timer(QUIET_MS))),
      take(1),
      takeUntilDestroyed(),
    )
    .subscribe(() => {
      // Plain http has no service workers, and a frame with its storage blocked is refused one.
      Promise.resolve()
        .then(() => navigator.serviceWorker.register('offline-worker.js'))
        .catch(() => undefined);
    });
}

/** Offers a new release between games, and takes the offer back when one begins. */
export function offerNewReleases(places$: Observable<Place>): void {
  const notices = inject(Notices);
  const t = injectTexts();
  const reload = {
    text: () => t('release.load'),
    run: () => {
      location.reload();
    },
  };
  let offer: Notice | undefined;

  places$
    .pipe(
      switchMap((place) => {
        if (offer) notices.dismiss(offer);
        if (place !== 'between-games') return EMPTY;
        return merge(timer(QUIET_MS), fromEvent(window, 'focus')).pipe(switchMap(readRelease));
      }),
      takeUntilDestroyed(),
    )
    .subscribe((release) => {
      if (release?.isNewer) offer = notices.warn(() => t('release.ready'), reload);
    });
}
