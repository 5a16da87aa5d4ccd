import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { Identity, ScoresApi, injectRefreshes } from '@breakroom/scores/client';
import { isWeeklyCup, type Cup, type CupStandings } from '@breakroom/contract';
import { Icon } from '@breakroom/ui';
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
import { cupsOn, rankedTeams } from '../cup/cup-lists';
import { injectCupWords } from '../cup/cup-words';
import { Podium } from '../cup/podium';
import { injectCupReader, type CupReading } from '../cup/read-cup';
import { injectTexts } from '../i18n';

const PODIUM = 3;

interface Card {
  readonly cup: CupReading;
  /** The weekly cup before it. */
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

  private readonly api = inject(ScoresApi);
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
