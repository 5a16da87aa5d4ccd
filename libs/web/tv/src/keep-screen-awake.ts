import { EMPTY, Observable, fromEvent, startWith, switchMap } from 'rxjs';

/** Holds a wake lock while subscribed to. A browser drops the lock whenever the page is hidden. */
export function keepScreenAwake(document: Document): Observable<never> {
  const lock$ = new Observable<never>(() => {
    // Plain http has no wake lock, and a browser may refuse one.
    const lock = Promise.resolve()
      .then(() => navigator.wakeLock.request())
      .catch(() => undefined);
    return () => void lock.then((held) => held?.release());
  });
  return fromEvent(document, 'visibilitychange').pipe(
    startWith(undefined),
    switchMap(() => (document.hidden ? EMPTY : lock$)),
  );
}
