import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { addDays, isWeeklyCup, weeklyCupId, type Cup } from '@breakroom/contract';
import { Icon, injectFormats, isolated } from '@breakroom/ui';
import { ApiClient, injectRefreshes } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { PlayerName } from '@breakroom/web/players/names';
import {
  EMPTY,
  catchError,
  combineLatest,
  forkJoin,
  map,
  of,
  scan,
  switchMap,
  timer,
  type Observable,
} from 'rxjs';
import { cupsOn, cupsToCome } from './cup-lists';
import { injectCupWords } from './cup-words';
import { injectTexts } from './i18n';
import { injectCupReader, type CupReading } from './read-cup';

const LEADERS = 3;
/** The others are in the hall of fame. */
const MAX_COMING = 2;
const WAIT_FOR_DAY_MS = 3000;

interface Cards {
  readonly week?: CupReading;
  readonly lastWeek?: Cup;
  readonly tournaments: readonly CupReading[];
  readonly coming: readonly Cup[];
}

/** For the lobby: this week's cup and the player's place in it, and a line for each tournament. */
@Component({
  selector: 'br-cup-cards',
  imports: [Icon, PlayerName, RouterLink],
  templateUrl: './cup-cards.html',
  styleUrl: './cup-cards.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CupCards {
  readonly today = input<string>();

  private readonly api = inject(ApiClient);
  private readonly read = injectCupReader();

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly words = injectCupWords();
  /** Null if they cannot be read. */
  protected readonly cards = toSignal(
    combineLatest([
      // The day may never come, and the cups are then asked for only to say that they cannot be read.
      toObservable(this.today).pipe(
        switchMap((day) => (day ? of(day) : timer(WAIT_FOR_DAY_MS).pipe(map(() => day)))),
      ),
      injectRefreshes(),
      toObservable(inject(Identity).ownQuery),
    ]).pipe(
      switchMap(([today]) =>
        this.api.read<Cup[]>('cups').pipe(
          switchMap((cups) => (today ? this.readCards(cups, today) : EMPTY)),
          catchError(() => of(null)),
        ),
      ),
      scan((last, next) => next ?? last),
    ),
  );

  protected championsOf({ winners = [] }: Cup): string {
    return winners.map(({ name }) => isolated(name)).join(', ');
  }

  private readCards(cups: readonly Cup[], today: string): Observable<Cards> {
    const readings = cupsOn(cups, today).map((cup) =>
      this.read(cup.id, isWeeklyCup(cup) ? LEADERS : 1),
    );
    return (readings.length > 0 ? forkJoin(readings) : of([])).pipe(
      map((on: CupReading[]) => ({
        week: on.find(isWeeklyCup),
        lastWeek: cups.find(
          ({ id, winners }) => id === weeklyCupId(addDays(today, -7)) && winners?.length,
        ),
        tournaments: on.filter((cup) => !isWeeklyCup(cup)),
        coming: cupsToCome(cups, today).slice(0, MAX_COMING),
      })),
    );
  }
}
