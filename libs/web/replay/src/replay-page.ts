import { ChangeDetectionStrategy, Component, effect, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { injectReloadOnce } from '@breakroom/browser';
import type { Entry } from '@breakroom/contract';
import { rulesOfVersion, type Run } from '@breakroom/engine';
import { ARCADE_GAMES, type ArcadeGame } from '@breakroom/runs';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { Speaker, type Activity } from '@breakroom/sound';
import { Icon, injectFormats } from '@breakroom/ui';
import { ApiClient, statusOfFailure } from '@breakroom/web/api';
import { RetryAction, troubleOf, type Trouble } from '@breakroom/web/api/retry';
import { ScoreDialogs } from '@breakroom/web/posting';
import { readSite, BoardLinkPipe } from '@breakroom/web/site';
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
import { injectTexts } from './i18n';
import { ReplayViewer } from './replay-viewer';

const FASTEST_HEARD_IN_FULL = 2;

type Status = 'loading' | 'missing' | Trouble | 'hidden' | 'unverified' | 'outdated';

interface View {
  readonly status?: Status;
  readonly entry?: Entry;
  readonly game?: ArcadeGame;
  readonly player?: ReplayPlayer;
}

/** Where a shared score leads: its replay, or why there is none to watch. */
@Component({
  selector: 'br-replay-page',
  imports: [BoardLinkPipe, Icon, RetryAction, ReplayViewer, RouterLink],
  templateUrl: './replay-page.html',
  styleUrls: ['../../../ui/src/page.css', './replay-page.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayPage {
  private readonly api = inject(ApiClient);
  private readonly games = inject(ARCADE_GAMES);
  private readonly route = inject(ActivatedRoute);
  private readonly reloadOnce = injectReloadOnce();

  protected readonly t = injectTexts();
  protected readonly timeZone = readSite().timeZone;
  protected readonly formats = injectFormats();
  protected readonly dialogs = inject(ScoreDialogs);
  protected readonly retries = new Subject<void>();
  protected readonly view = toSignal(
    merge(this.route.paramMap, this.retries).pipe(
      switchMap(() => this.load(this.route.snapshot.paramMap.get('id') ?? '')),
    ),
    { requireSync: true },
  );

  constructor() {
    const speaker = inject(Speaker);
    effect(() => {
      const { game } = this.view();
      if (game) speaker.useKit(game.loadSounds);
    });
    speaker.follow(() => activityOf(this.view().player));
  }

  private load(id: string): Observable<View> {
    return this.api.read<Entry>(`scores/${encodeURIComponent(id)}`).pipe(
      switchMap((entry) => {
        const game = this.games.find((known) => known.id === entry.game);
        if (!game) return of<View>({ status: 'missing' });
        const rest$ = entry.verified
          ? this.loadPlayer(entry, game)
          : of<View>({ status: 'unverified' });
        return rest$.pipe(map((rest) => ({ ...rest, entry, game })));
      }),
      catchError((error: unknown) =>
        of<View>({ status: statusOfFailure(error) === 404 ? 'missing' : troubleOf(error) }),
      ),
      startWith<View>({ status: 'loading' }),
    );
  }

  private loadPlayer({ id }: Entry, game: ArcadeGame): Observable<View> {
    const loadingKit = game.loadReplay();
    loadingKit.catch(() => {
      this.reloadOnce();
    });
    return forkJoin([
      this.api.read<Run>(`scores/${id}/replay`, { asPlayer: true }),
      loadingKit,
    ]).pipe(
      map(([run, kit]): View =>
        rulesOfVersion(kit.rules, run.rules)
          ? { player: new ReplayPlayer(kit, run) }
          : { status: 'outdated' },
      ),
      catchError((error: unknown) =>
        of<View>({ status: statusOfFailure(error) === 403 ? 'hidden' : troubleOf(error) }),
      ),
    );
  }
}

function activityOf(player: ReplayPlayer | undefined): Activity {
  if (player?.isPlaying()) return player.speed() > FASTEST_HEARD_IN_FULL ? 'hurrying' : 'playing';
  // The last sounds of a run ring out.
  return player && player.position() === player.length ? 'resting' : 'paused';
}
