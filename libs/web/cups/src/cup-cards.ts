import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { isWeeklyCup, type Cup, type CupStandings } from '@breakroom/contract';
import { Icon } from '@breakroom/ui';
import { ApiClient, injectRefreshes } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import {
  EMPTY,
  catchError,
  combineLatest,
  filter,
  forkJoin,
  of,
  switchMap,
  type Observable,
} from 'rxjs';
import { cupsOn, rankedTeams } from './cup-lists';
import { injectCupWords } from './cup-words';
import { injectTexts } from './i18n';
import { Podium } from './podium';
import { injectCupReader, type CupReading } from './read-cup';

const PODIUM = 3;

interface Card {
  readonly cup: CupReading;
  /** Last week's cup, on the weekly cup's card. */
  readonly last?: CupStandings;
}

/** The cups that are on, for the lobby. With no server there are none. */
@Component({
  selector: 'br-cup-cards',
  imports: [Icon, Podium, RouterLink],
  templateUrl: './cup-cards.html',
  styleUrl: './cup-cards.css',
  host: { '[style.display]': "cards().length === 0 ? 'none' : null" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CupCards {
  readonly today = input<string>();

  private readonly api = inject(ApiClient);
  private readonly read = injectCupReader();

  protected readonly t = injectTexts();
  protected readonly words = injectCupWords();
  protected readonly rankedTeams = rankedTeams;
  protected readonly cards = toSignal(
    combineLatest([
      toObservable(this.today).pipe(filter((day) => day !== undefined)),
      injectRefreshes(),
      toObservable(inject(Identity).ownQuery),
    ]).pipe(
      switchMap(([today]) =>
        this.api.read<Cup[]>('cups').pipe(
          switchMap((cups) => this.readCards(cups, today)),
          catchError(() => EMPTY),
        ),
      ),
    ),
    { initialValue: [] },
  );

  private readCards(cups: readonly Cup[], today: string): Observable<Card[]> {
    const [, lastWeek] = cups.filter(isWeeklyCup);
    const cards = cupsOn(cups, today).map((cup) =>
      forkJoin({
        cup: this.read(cup.id, PODIUM),
        last:
          isWeeklyCup(cup) && lastWeek
            ? this.api.read<CupStandings>(`cups/${lastWeek.id}`, { limit: PODIUM })
            : of(undefined),
      }),
    );
    return cards.length > 0 ? forkJoin(cards) : of([]);
  }
}
