import { inject } from '@angular/core';
import { MAX_LIMIT, type CupPlayer, type CupStandings } from '@breakroom/contract';
import { ApiClient } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { forkJoin, map, of, switchMap, type Observable } from 'rxjs';

export interface CupReading extends CupStandings {
  /** The player's own place, with their days. */
  readonly own?: CupPlayer;
}

/** Gives a function that reads a cup's first `count` players, and the player's own place. */
export function injectCupReader(): (id: string, count: number) => Observable<CupReading> {
  const api = inject(ApiClient);
  const identity = inject(Identity);

  const readTop = (path: string, count: number, cursor?: string): Observable<CupStandings> =>
    api
      .read<CupStandings>(path, { limit: Math.min(count, MAX_LIMIT), cursor })
      .pipe(
        switchMap((page) =>
          count <= MAX_LIMIT || page.next === null
            ? of(page)
            : readTop(path, count - MAX_LIMIT, page.next).pipe(
                map((rest) => ({ ...rest, players: [...page.players, ...rest.players] })),
              ),
        ),
      );

  return (id, count) => {
    const path = `cups/${encodeURIComponent(id)}`;
    const query = identity.ownQuery();
    const own$ = query ? api.read<CupStandings>(path, { ...query, limit: 1 }) : of(undefined);
    return forkJoin([readTop(path, count), own$]).pipe(
      map(([top, own]) => ({ ...top, own: own?.players[0] })),
    );
  };
}
