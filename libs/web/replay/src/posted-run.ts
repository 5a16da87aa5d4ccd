import { effect, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { injectReloadOnce } from '@breakroom/browser';
import type { Entry } from '@breakroom/contract';
import { rulesOfVersion, type Run } from '@breakroom/engine';
import { ARCADE_GAMES, type ArcadeGame } from '@breakroom/runs';
import { ReplayPlayer, type ReplayKit } from '@breakroom/runs/playback';
import { Speaker } from '@breakroom/sound';
import { ApiClient, statusOfFailure } from '@breakroom/web/api';
import { troubleOf, type Trouble } from '@breakroom/web/api/retry';
import {
  Subject,
  catchError,
  forkJoin,
  map,
  merge,
  of,
  startWith,
  switchMap,
  type Observable,
} from 'rxjs';

/** Why there is no run to play. */
type Status = 'loading' | 'missing' | Trouble | 'hidden' | 'unverified' | 'outdated';

export interface Loaded<Kit = unknown> {
  readonly status?: Status;
  readonly entry?: Entry;
  readonly game?: ArcadeGame;
  readonly kit?: Kit;
  readonly player?: ReplayPlayer;
}

/** The entry that the address names, with its run and its game's code. Needs an injection context. */
export class PostedRun<Kit extends ReplayKit> {
  private readonly api = inject(ApiClient);
  private readonly games = inject(ARCADE_GAMES);
  private readonly route = inject(ActivatedRoute);
  private readonly reloadOnce = injectReloadOnce();
  private readonly retries = new Subject<void>();

  readonly loaded: Signal<Loaded<Kit>>;

  constructor(private readonly loadKit: (game: ArcadeGame) => Promise<Kit>) {
    this.loaded = toSignal(
      merge(this.route.paramMap, this.retries).pipe(
        switchMap(() => this.load(this.route.snapshot.paramMap.get('id') ?? '')),
      ),
      { requireSync: true },
    );
    const speaker = inject(Speaker);
    effect(() => {
      const { game, player } = this.loaded();
      if (player) speaker.useKit(game?.loadSounds);
    });
  }

  retry(): void {
    this.retries.next();
  }

  private load(id: string): Observable<Loaded<Kit>> {
    return this.api.read<Entry>(`scores/${encodeURIComponent(id)}`).pipe(
      switchMap((entry) => {
        const game = this.games.find((known) => known.id === entry.game);
        if (!game) return of<Loaded<Kit>>({ status: 'missing' });
        const rest$ = entry.verified
          ? this.loadPlayer(entry, game)
          : of<Loaded<Kit>>({ status: 'unverified' });
        return rest$.pipe(map((rest) => ({ ...rest, entry, game })));
      }),
      catchError((error: unknown) =>
        of<Loaded<Kit>>({ status: statusOfFailure(error) === 404 ? 'missing' : troubleOf(error) }),
      ),
      startWith<Loaded<Kit>>({ status: 'loading' }),
    );
  }

  private loadPlayer({ id }: Entry, game: ArcadeGame): Observable<Loaded<Kit>> {
    const loadingKit = this.loadKit(game);
    loadingKit.catch(() => {
      this.reloadOnce();
    });
    return forkJoin([
      this.api.read<Run>(`scores/${id}/replay`, { asPlayer: true }),
      loadingKit,
    ]).pipe(
      map(([run, kit]): Loaded<Kit> =>
        rulesOfVersion(kit.rules, run.rules)
          ? { kit, player: new ReplayPlayer(kit, run) }
          : { status: 'outdated' },
      ),
      catchError((error: unknown) =>
        of<Loaded<Kit>>({ status: statusOfFailure(error) === 403 ? 'hidden' : troubleOf(error) }),
      ),
    );
  }
}
