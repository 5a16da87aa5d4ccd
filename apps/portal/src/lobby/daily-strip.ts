import {
  ChangeDetectionStrategy,
  Component,
  Injector,
  computed,
  inject,
  type Signal,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { addDays, type Entry } from '@breakroom/contract';
import { dailyBoard } from '@breakroom/engine';
import { injectDailyRuns } from '@breakroom/runs';
import { Icon, injectFormats } from '@breakroom/ui';
import { ApiClient, injectRefreshes } from '@breakroom/web/api';
import { injectChallengeFinder, injectStreak, injectTimeLeft } from '@breakroom/web/daily';
import { Identity } from '@breakroom/web/players';
import { Outbox, ScoreDialogs } from '@breakroom/web/posting';
import { catchError, combineLatest, map, of, switchMap } from 'rxjs';
import { FAMILIES } from '../games';
import { injectTexts as injectPortalTexts } from '../i18n';
import { injectTexts } from './i18n';
import type { Leader } from './leader';

interface Place {
  readonly leader: Leader;
  readonly own?: Entry;
}

/** Today's three challenges, and how the player stands in each. */
@Component({
  selector: 'br-daily-strip',
  imports: [Icon, RouterLink],
  templateUrl: './daily-strip.html',
  styleUrl: './daily-strip.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyStrip {
  private readonly api = inject(ApiClient);
  private readonly outbox = inject(Outbox);
  private readonly injector = inject(Injector);
  private readonly ownQuery$ = toObservable(inject(Identity).ownQuery);
  private readonly timeLeft = injectTimeLeft();
  private readonly refreshes$ = injectRefreshes();

  protected readonly t = injectTexts();
  protected readonly common = injectPortalTexts();
  protected readonly formats = injectFormats();
  protected readonly tiles = FAMILIES.map(({ id: family, daily: game }) => {
    const findChallenge = injectChallengeFinder(game);
    const challenge$ = findChallenge().pipe(catchError(() => of(undefined)));
    const challenge = toSignal(this.refreshes$.pipe(switchMap(() => challenge$)));
    const savedRunOf = injectDailyRuns(game);
    return {
      family,
      game,
      challenge,
      unfinishedDay: computed(() => {
        const today = challenge()?.day;
        const run = today === undefined ? undefined : savedRunOf(addDays(today, -1));
        return run?.isUnderWay ? run.day : undefined;
      }),
      /** What the browser knows, for when the server shows no entry or cannot be asked. */
      state: computed(() => {
        const { day = '', seed = '' } = challenge() ?? {};
        const run = savedRunOf(day);
        const lastPost = this.outbox.lastPostOf({ game, seed });
        if (lastPost) return `daily.${lastPost}` as const;
        if (!run?.inputs || run.isPractice) return 'card.play';
        return run.isUnderWay ? 'daily.resume' : 'daily.unposted';
      }),
      place: this.followPlace(game),
    };
  });
  protected readonly streak = injectStreak();
  protected readonly isAnyDone = computed(() => this.tiles.some(({ place }) => place().own));
  protected readonly left = computed(() => {
    const endsAt = this.tiles[0]?.challenge()?.endsAt;
    return endsAt === undefined ? undefined : this.timeLeft(endsAt);
  });

  readonly today: Signal<string | undefined> = computed(() => this.tiles[0]?.challenge()?.day);

  protected share(): void {
    const day = this.today();
    // Asked for only now, because it fetches the dialogs, which a lobby seldom needs.
    if (day)
      void this.injector.get(ScoreDialogs).shareDay(
        day,
        this.tiles.map(({ game }) => game),
      );
  }

  private followPlace(game: string): Signal<Place> {
    const place$ = combineLatest([this.refreshes$, this.ownQuery$]).pipe(
      switchMap(([, who]) =>
        this.api.readPlace(dailyBoard(game, 'today'), who).pipe(
          map(({ own, leader }): Place => ({
            own: own ?? undefined,
            leader: (own?.rank === 1 ? own : leader) ?? 'nobody',
          })),
          catchError(() => of<Place>({ leader: 'unavailable' })),
        ),
      ),
    );
    return toSignal(place$, { initialValue: { leader: 'loading' } });
  }
}
