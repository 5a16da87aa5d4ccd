import {
  ChangeDetectionStrategy,
  Component,
  Injector,
  computed,
  inject,
  linkedSignal,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { THIS_WEEK, addDays, isWeeklyCup, weeklyCupId, type Cup } from '@breakroom/contract';
import { Icon } from '@breakroom/ui';
import { injectRefreshes, statusOfFailure } from '@breakroom/web/api';
import { RetryAction } from '@breakroom/web/api/retry';
import { injectToday } from '@breakroom/web/api/challenges';
import { CompactList, type CompactRow } from '@breakroom/web/boards/compact';
import { Identity } from '@breakroom/web/players';
import { ScoreDialogs } from '@breakroom/web/posting';
import { isCompact, pageSizeFor } from '@breakroom/web/site';
import { Subject, catchError, combineLatest, map, merge, of, scan, switchMap } from 'rxjs';
import { Ceremony } from './ceremony';
import { rankedTeams } from './cup-lists';
import { injectCupWords } from './cup-words';
import { injectTexts } from './i18n';
import { OwnDays } from './own-days';
import { injectCupReader, type CupReading } from './read-cup';
import { StandingsTable } from './standings-table';

type Trouble = 'missing' | 'signedOut' | 'unavailable';

interface Latest {
  readonly id: string;
  readonly view: CupReading | Trouble;
  /** Why standings that are there could not be read again, or added to. */
  readonly trouble?: Exclude<Trouble, 'missing'>;
}

@Component({
  selector: 'br-cup-page',
  imports: [Ceremony, CompactList, Icon, OwnDays, RetryAction, RouterLink, StandingsTable],
  templateUrl: './cup-page.html',
  styleUrls: ['../../../ui/src/page.css', './cup-page.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CupPage {
  private readonly injector = inject(Injector);
  private readonly read = injectCupReader();
  private readonly address = toSignal(inject(ActivatedRoute).paramMap, { requireSync: true });
  private readonly id = computed(() => this.address().get('id') ?? THIS_WEEK);
  private readonly pageSize = pageSizeFor(
    inject(ActivatedRoute).snapshot.queryParamMap.get('limit'),
  );

  protected readonly isCompact = isCompact();
  protected readonly t = injectTexts();
  protected readonly words = injectCupWords();
  protected readonly rankedTeams = rankedTeams;
  protected readonly today = injectToday();
  protected readonly retries = new Subject<void>();
  protected readonly count = linkedSignal({ source: this.id, computation: () => this.pageSize });

  private readonly latest = toSignal(
    combineLatest([
      toObservable(computed(() => ({ id: this.id(), count: this.count() }))),
      toObservable(inject(Identity).ownQuery),
      merge(injectRefreshes(), this.retries),
    ]).pipe(
      switchMap(([{ id, count }]) =>
        this.read(id, count).pipe(
          catchError((error: unknown) => of(troubleOf(error))),
          map((view): Latest => ({ id, view })),
        ),
      ),
      // A refresh that fails leaves the standings that are there.
      scan((last, next) =>
        last.id === next.id &&
        typeof last.view !== 'string' &&
        (next.view === 'unavailable' || next.view === 'signedOut')
          ? { ...last, trouble: next.view }
          : next,
      ),
    ),
  );
  protected readonly view = computed((): CupReading | Trouble | 'loading' => {
    const latest = this.latest();
    return latest?.id === this.id() ? latest.view : 'loading';
  });

  protected readonly trouble = computed(() => this.latest()?.trouble);

  protected share(cup: CupReading): void {
    void this.injector.get(ScoreDialogs).shareText(this.words.summary(cup), `cups/${cup.id}`);
  }

  protected compactRows({ players, own }: CupReading): CompactRow[] {
    return players.map((row) => ({
      ...row,
      score: row.points,
      isOwn: row.playerId === own?.playerId,
    }));
  }

  protected hasMovement({ players }: CupReading): boolean {
    return players.some(({ rank, previousRank = rank }) => previousRank !== rank);
  }

  protected showMore(): void {
    this.count.update((count) => count + this.pageSize);
  }

  /** The id of the weekly cup some weeks on, if it has begun. */
  protected weekAfter(cup: Cup, weeks: number): string | undefined {
    const monday = addDays(cup.from, 7 * weeks);
    return isWeeklyCup(cup) && monday <= (this.today() ?? cup.from)
      ? weeklyCupId(monday)
      : undefined;
  }
}

function troubleOf(error: unknown): Trouble {
  const status = statusOfFailure(error);
  return status === 404 ? 'missing' : status === 401 ? 'signedOut' : 'unavailable';
}
