import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { Identity, ScoresApi, injectRefreshes } from '@breakroom/scores/client';
import { isWeeklyCup, type Cup, type CupStandings } from '@breakroom/scores/contract';
import { Icon } from '@breakroom/ui';
import { EMPTY, catchError, combineLatest, forkJoin, of, switchMap, type Observable } from 'rxjs';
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
  protected readonly cards = toSignal(
    combineLatest([injectRefreshes(), toObservable(inject(Identity).ownQuery)]).pipe(
      switchMap(() =>
        this.api.read<Cup[]>('cups').pipe(
          switchMap((cups) => this.readCards(cups)),
          catchError(() => EMPTY),
        ),
      ),
    ),
    { initialValue: [] },
  );

  private readCards(cups: readonly Cup[]): Observable<Card[]> {
    const [thisWeek, lastWeek] = cups.filter(isWeeklyCup);
    if (!thisWeek || !lastWeek) return of([]);
    const last = this.api.read<CupStandings>(`cups/${lastWeek.id}`, { limit: PODIUM });
    return forkJoin([forkJoin({ cup: this.read(thisWeek.id, PODIUM), last })]);
  }
}
