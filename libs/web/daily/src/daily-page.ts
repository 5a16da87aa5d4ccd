import {
  ChangeDetectionStrategy,
  Component,
  Injector,
  inject,
  runInInjectionContext,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { injectReloadOnce } from '@breakroom/browser';
import { statusOfFailure } from '@breakroom/web/api';
import { RetryAction, troubleOf, type Trouble } from '@breakroom/web/api/retry';
import { injectRoutedGame } from '@breakroom/web/site';
import {
  Subject,
  catchError,
  filter,
  firstValueFrom,
  from,
  map,
  merge,
  of,
  startWith,
  switchMap,
  tap,
} from 'rxjs';
import { ChallengeView, type OpenedChallenge } from './challenge-view';
import { injectChallengeFinder } from '@breakroom/web/api/challenges';
import { DailyTry } from './daily-try';
import { injectTexts } from './i18n';
import { injectTrySlots } from './saved-tries';

type View = OpenedChallenge | 'loading' | 'closed' | Trouble;

/** Finds the day's challenge and the player's try at it, before any game is on the page. */
@Component({
  selector: 'br-daily-page',
  imports: [ChallengeView, RetryAction, RouterLink],
  templateUrl: './daily-page.html',
  styleUrl: '../../../ui/src/page.css',
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyPage {
  private readonly injector = inject(Injector);
  private readonly router = inject(Router);
  private readonly route = inject(ActivatedRoute);
  private readonly reloadOnce = injectReloadOnce();

  protected readonly t = injectTexts();
  protected readonly game = injectRoutedGame();
  protected readonly retries = new Subject<void>();
  private readonly findChallenge = injectChallengeFinder(this.game.id);
  private readonly slotOf = injectTrySlots(this.game.id);
  private shownDay: string | undefined;

  protected readonly view = toSignal(
    merge(this.route.queryParamMap, this.retries).pipe(
      map(() => this.route.snapshot.queryParamMap.get('day') ?? undefined),
      filter((day) => day === undefined || day !== this.shownDay),
      switchMap((day) =>
        from(this.open(day)).pipe(
          tap((opened) => {
            this.keepDayInAddress(opened.dailyTry.challenge.day);
          }),
          catchError((error: unknown) => of<View>(isNotOpen(error) ? 'closed' : troubleOf(error))),
          startWith<View>('loading'),
        ),
      ),
    ),
    { initialValue: 'loading' },
  );

  protected reload(): void {
    this.shownDay = undefined;
    this.retries.next();
  }

  private async open(day: string | undefined): Promise<OpenedChallenge> {
    const loadingPage = this.game.loadPage();
    loadingPage.catch(() => {
      this.reloadOnce();
    });
    const saved = day === undefined ? undefined : this.slotOf(day).read();
    let isClosed = false as boolean;
    const challenge = await firstValueFrom(this.findChallenge(day)).catch((error: unknown) => {
      // A saved run outlives its board, as practice. Offline, it is still the try.
      if (!day || saved?.day !== day) throw error;
      isClosed = isNotOpen(error);
      return { day, seed: saved.seed, endsAt: day };
    });
    const dailyTry = runInInjectionContext(this.injector, () => new DailyTry(this.game, challenge));
    if (isClosed && saved) dailyTry.keepAsPractice(saved, { unlessPractised: true });
    else await dailyTry.open();
    return { dailyTry, isClosed, page: await loadingPage };
  }

  /** A reload after midnight then comes back to the same try. */
  private keepDayInAddress(day: string): void {
    this.shownDay = day;
    void this.router.navigate([], {
      queryParams: { day },
      queryParamsHandling: 'merge',
      replaceUrl: true,
    });
  }
}

function isNotOpen(error: unknown): boolean {
  return [400, 404].includes(Number(statusOfFailure(error)));
}
