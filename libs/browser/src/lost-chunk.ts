import { DOCUMENT, inject } from '@angular/core';
import { wasReloaded } from './page';
import { Saves } from './saves';
import { REQUEST_TIMEOUT_MS } from './time-limit';

/** A failure this soon after a reload is one that reloading does not cure. */
const JUST_RELOADED_MS = 60_000;

/**
 * A new release removes the old one's chunks. Returns a function that reloads the page, at `url` if
 * given, unless that has just been tried, the server is away, or the game is not saved.
 */
export function injectReloadOnce(): (url?: string) => void {
  const { baseURI } = inject(DOCUMENT);
  const saves = inject(Saves);

  return (url) => {
    if (wasReloaded() && performance.now() < JUST_RELOADED_MS) return;
    if (!saves.isReliable) return;

    fetch(`${baseURI}?ngsw-bypass`, {
      cache: 'no-store',
      redirect: 'manual',
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    }).then(
      ({ status }) => {
        if (status >= 400) return;
        if (url) history.replaceState(null, '', url);
        location.reload();
      },
      () => undefined,
    );
  };
}
