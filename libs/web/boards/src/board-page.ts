import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { isEmbedded } from '@breakroom/browser';
import { addDays, addressOf } from '@breakroom/contract';
import { Icon, injectFormats } from '@breakroom/ui';
import { injectChallengeFinder } from '@breakroom/web/api/challenges';
import { Identity } from '@breakroom/web/players';
import { injectRoutedGame, isCompact, ModeSwitch, pageSizeFor } from '@breakroom/web/site';
import { EMPTY, catchError, interval, map, startWith, switchMap } from 'rxjs';
import { BoardPlaceholder } from './board-placeholder';
import { injectBoardReading } from './board-reading';
import { CompactList } from './compact-list';
import { injectTexts } from './i18n';
import { ScoreTable } from './score-table';
import { keepScrollPosition } from './scroll-position';

/** A board may stay open all day, on a wall or in a frame, and pass midnight. */
const REFRESH_MS = 60_000;

/** A whole board. Its address holds which one, so that any view can be linked to or embedded. */
@Component({
  selector: 'br-board-page',
  imports: [BoardPlaceholder, CompactList, Icon, ModeSwitch, RouterLink, ScoreTable],
  templateUrl: './board-page.html',
  styleUrls: ['../../../ui/src/page.css', './board-page.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardPage {
  private readonly router = inject(Router);
  private readonly address = toSignal(inject(ActivatedRoute).queryParamMap, { requireSync: true });

  protected readonly t = injectTexts();
  protected readonly game = injectRoutedGame();
  private readonly findChallenge = injectChallengeFinder(this.game.id);

  protected readonly today = toSignal(
    interval(REFRESH_MS).pipe(
      startWith(0),
      switchMap(() => this.findChallenge().pipe(catchError(() => EMPTY))),
      map(({ day }) => day),
    ),
  );
  /** A date or `today`, and none for the all-time board. */
  protected readonly day = computed(() => {
    const day = this.address().get('day') ?? undefined;
    return day === undefined || isDate(day) ? day : 'today';
  });
  protected readonly board = computed(() => ({ game: this.game.id, day: this.day() }));
  protected readonly isDayUnreadable = computed(
    () => (this.address().get('day') ?? undefined) !== this.day(),
  );
  protected readonly date = computed(() => (this.day() === 'today' ? this.today() : this.day()));
  protected readonly isToday = computed(() => (this.date() ?? '') >= (this.today() ?? ''));
  /** A host page has chosen its board, and has little room. */
  protected readonly isEmbedded = isEmbedded();
  protected readonly isCompact = isCompact();
  protected readonly isDistinct = computed(() => this.address().get('distinct') !== 'false');

  protected readonly team = computed(() => this.address().get('team') ?? undefined);
  private readonly profile = inject(Identity).profile;
  /** The team that the board can be narrowed to. */
  protected readonly teamOnOffer = computed(
    () => this.team() ?? (this.isEmbedded ? undefined : this.profile()?.team),
  );

  private readonly pageSize = computed(() => pageSizeFor(this.address().get('limit')));
  private readonly pageCount = computed(() =>
    Math.max(1, Math.floor(Number(this.address().get('pages'))) || 1),
  );

  protected readonly reading = injectBoardReading(() => ({
    ...this.board(),
    distinct: this.isDistinct(),
    team: this.team(),
    count: this.pageSize() * this.pageCount(),
  }));

  protected readonly formats = injectFormats();
  protected readonly fullPath = computed(() => addressOf(this.board(), 'scores'));
  protected readonly topRows = computed(() =>
    this.reading.view().rows.filter((row) => !row.isBelowTop),
  );

  constructor() {
    keepScrollPosition(() => this.reading.view().status === 'ready');
  }

  protected show(change: {
    day?: string | null;
    distinct?: 'false' | null;
    team?: string | null;
    pages?: number;
  }): void {
    void this.router.navigate([], {
      queryParams: { pages: null, ...change },
      queryParamsHandling: 'merge',
      replaceUrl: true,
    });
  }

  /** A date field is empty, or has a short year, while it is being typed in. */
  protected showDay(day: string): void {
    if (isDate(day)) this.show({ day });
  }

  protected turnDay(count: number): void {
    const date = this.date();
    if (date && (count < 0 || !this.isToday())) this.showDay(addDays(date, count));
  }

  protected showMore(): void {
    this.show({ pages: this.pageCount() + 1 });
  }
}

function isDate(text: string): boolean {
  return (
    /^[1-9]\d{3}-\d\d-\d\d$/.test(text) &&
    !Number.isNaN(Date.parse(text)) &&
    addDays(text, 0) === text
  );
}
