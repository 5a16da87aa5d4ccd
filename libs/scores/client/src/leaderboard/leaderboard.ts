import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  input,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { Entry } from '@breakroom/scores/contract';
import { Icon, injectFormats } from '@breakroom/ui';
import {
  Subject,
  catchError,
  combineLatest,
  forkJoin,
  fromEvent,
  map,
  merge,
  of,
  startWith,
  switchMap,
  type Observable,
} from 'rxjs';
import { injectPlayerSlot } from '../formats';
import { injectTexts } from '../i18n';
import { Outbox } from '../outbox';
import { ScoresApi } from '../scores-api';

interface Row extends Entry {
  readonly isOwn: boolean;
  /** The player's own entry, shown under the top 10. */
  readonly isBelowTop: boolean;
}

interface View {
  readonly status: 'loading' | 'ready' | 'empty' | 'offline' | 'error';
  readonly rows: readonly Row[];
}

/** The top 10, and the player's own rank. */
@Component({
  selector: 'br-leaderboard',
  imports: [Icon],
  templateUrl: './leaderboard.html',
  styleUrl: './leaderboard.css',
  host: { tabindex: '-1' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Leaderboard {
  readonly game = input.required<string>();
  /** The entry to point out. Without one, that is the best under the remembered name. */
  readonly featured = input<Entry>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly api = inject(ScoresApi);
  private readonly player = injectPlayerSlot();

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  private readonly retries = new Subject<void>();

  private readonly reloads$ = merge(
    this.retries,
    inject(Outbox).entries$,
    fromEvent(window, 'online'),
    fromEvent(window, 'focus'),
  ).pipe(startWith(undefined));

  protected readonly view = toSignal(
    combineLatest([toObservable(this.game), this.reloads$]).pipe(
      switchMap(([game]) => this.load(game)),
    ),
    { initialValue: { status: 'loading', rows: [] } satisfies View },
  );
  protected readonly hasUnverified = computed(() => this.view().rows.some((row) => !row.verified));

  protected retry(): void {
    // The button is about to go, and would take the focus with it.
    this.host.focus();
    this.retries.next();
  }

  private load(game: string): Observable<View> {
    const featured = this.featured();
    const name = featured?.name ?? this.player.value()?.name;
    const own$ =
      featured || !name
        ? of(featured ? [featured] : [])
        : this.api.list(game, { name, limit: '1' });

    return forkJoin([this.api.list(game), own$]).pipe(
      map(([top, [own]]): View => ({
        status: top.length > 0 ? 'ready' : 'empty',
        rows: rowsOf(top, own),
      })),
      catchError(() => of<View>({ status: navigator.onLine ? 'error' : 'offline', rows: [] })),
    );
  }
}

function rowsOf(top: readonly Entry[], own: Entry | undefined): Row[] {
  const rows = top.map((entry) => ({ ...entry, isOwn: entry.id === own?.id, isBelowTop: false }));
  if (!own || rows.some(({ isOwn }) => isOwn)) return rows;
  return [...rows, { ...own, isOwn: true, isBelowTop: true }];
}
