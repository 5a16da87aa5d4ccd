import { inject } from '@angular/core';
import type { CupPlayer, CupStandings } from '@breakroom/contract';
import { ApiClient, readPages } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { forkJoin, map, of, type Observable } from 'rxjs';

export interface CupReading extends CupStandings {
  /** The player's own place, with their days. */
  readonly own?: CupPlayer;
}

/** Gives a function that reads a cup's first `count` players, and the player's own place. */
export function injectCupReader(): (id: string, count: number) => Observable<CupReading> {
  const api = inject(ApiClient);
  const identity = inject(Identity);

  return (id, count) => {
    const path = `cups/${encodeURIComponent(id)}`;
    const query = identity.ownQuery();
    const own$ = query ? api.read<CupStandings>(path, { ...query, limit: 1 }) : of(undefined);
    const top$ = readPages('players', count, (page) => api.read<CupStandings>(path, page));
    return forkJoin([top$, own$]).pipe(map(([top, own]) => ({ ...top, own: own?.players[0] })));
  };
}
