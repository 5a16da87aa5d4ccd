import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, Injector, inject, type Type } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { injectReloadOnce } from '@breakroom/browser';
import type { Challenge } from '@breakroom/contract';
import { DAILY_CHALLENGE, injectDailyRuns } from '@breakroom/runs';
import { injectFormats } from '@breakroom/ui';
import { statusOfFailure } from '@breakroom/web/api';
import { RetryAction, troubleOf, type Trouble } from '@breakroom/web/api/retry';
import { injectRoutedGame } from '@breakroom/web/site';
import {
  Subject,
  catchError,
  filter,
  forkJoin,
  map,
  merge,
  of,
  startWith,
  switchMap,
  type Observable,
} from 'rxjs';
import { injectChallengeFinder, injectStreak, injectTimeLeft } from './challenges';
import { injectTexts } from './i18n';

interface Stage {
  readonly challenge: Challenge;
  readonly page: Type<unknown>;
  readonly injector: Injector;
}

type View = Stage | 'loading' | 'closed' | Trouble;

/** A game's own page, given the day's seed. */
@Component({
  selector: 'br-daily-page',
  imports: [NgComponentOutlet, RetryAction, RouterLink],
  templateUrl: './daily-page.html',
  styleUrls: ['../../../ui/src/page.css', './daily-page.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyPage {
  private readonly injector = inject(Injector);
  private readonly router = inject(Router);
  private readonly route = inject(ActivatedRoute);
  private readonly reloadOnce = injectReloadOnce();

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly game = injectRoutedGame();
  protected readonly timeLeft = injectTimeLeft();
  protected readonly retries = new Subject<void>();
  private readonly findChallenge = injectChallengeFinder(this.game.id);
  private readonly savedRunOf = injectDailyRuns(this.game.id);
  private shownDay: string | undefined;

  protected readonly view = toSignal(
    merge(this.route.queryParamMap, this.retries).pipe(
      map(() => this.route.snapshot.queryParamMap.get('day') ?? undefined),
      filter((day) => day === undefined || day !== this.shownDay),
      switchMap((day) => this.load(day)),
    ),
    { initialValue: 'loading' },
  );

  protected readonly streak = injectStreak();

  /** A run outlives its board, so that it can still be finished and go to the all-time one. */
  private findChallengeOrSavedRun(day: string | undefined): Observable<Challenge> {
    return this.findChallenge(day).pipe(
      catchError((error: unknown) => {
        const saved = day === undefined ? undefined : this.savedRunOf(day);
        if (!day || !saved?.inputs) throw error;
        return of({ day, seed: saved.seed, endsAt: day, isClosed: statusOfFailure(error) === 404 });
      }),
    );
  }

  private load(day: string | undefined): Observable<View> {
    const page = this.game.loadPage();
    page.catch(() => {
      this.reloadOnce();
    });
    return forkJoin({ challenge: this.findChallengeOrSavedRun(day), page }).pipe(
      map((loaded): View => {
        const { challenge } = loaded;
        // With the day in the address, a reload after midnight comes back to the same run.
        this.shownDay = challenge.day;
        void this.router.navigate([], { queryParams: { day: challenge.day }, replaceUrl: true });
        const providers = [{ provide: DAILY_CHALLENGE, useValue: challenge }];
        return { ...loaded, injector: Injector.create({ providers, parent: this.injector }) };
      }),
      catchError((error: unknown) =>
        of<View>([400, 404].includes(Number(statusOfFailure(error))) ? 'closed' : troubleOf(error)),
      ),
      startWith<View>('loading'),
    );
  }
}
