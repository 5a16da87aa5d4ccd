import { DialogRef } from '@angular/cdk/dialog';
import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  Injector,
  afterNextRender,
  computed,
  inject,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { DRAW_COST, MOVES, type MoveId } from '@breakroom/finger-wag/rules';
import { Speaker } from '@breakroom/sound';
import { Subject, takeUntil, tap } from 'rxjs';
import { ART } from '../art';
import { Coins } from '../components/coins';
import { Effects } from '../effects/loader';
import { injectTexts } from '../i18n';
import { adviceFor } from '../progress/advice';
import { ProgressStore } from '../progress/progress.store';
import { cueOfPrize } from '../sound/cues';
import { SpringDialog } from './spring-dialog';

const RARE_WEIGHT = 20;

@Component({
  selector: 'br-shop-dialog',
  imports: [Coins, SpringDialog],
  templateUrl: './shop-dialog.html',
  styleUrls: ['./dialogs.css', './shop-dialog.css'],
  host: { '(pointerdown)': 'skips.next()', '(keydown)': 'skips.next()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShopDialog {
  private readonly store = inject(ProgressStore);
  private readonly effects = inject(Effects);
  private readonly speaker = inject(Speaker);
  private readonly injector = inject(Injector);
  private readonly lifetime = inject(DestroyRef);
  private readonly counter = viewChild.required<ElementRef<HTMLElement>>('counter');

  protected readonly t = injectTexts();
  protected readonly art = ART;
  protected readonly dialog = inject<DialogRef<'deck'>>(DialogRef);
  protected readonly skips = new Subject<void>();
  protected readonly coins = computed(() => this.store.progress().coins);
  protected readonly leadsToDeck = computed(() => adviceFor(this.store.progress()) === 'deck');
  protected readonly drawn = signal<readonly { id: MoveId; isNew: boolean; isRare: boolean }[]>([]);
  protected readonly isRefused = signal(false);
  protected readonly offers = [
    { count: 1, label: 'shop.one', cost: DRAW_COST },
    { count: 10, label: 'shop.ten', cost: 10 * DRAW_COST },
  ] as const;

  protected draw(count: 1 | 10): void {
    this.skips.next();
    const owned = this.store.progress().moves;
    const drawn = this.store.draw(count);
    this.isRefused.set(drawn.length === 0);
    if (drawn.length === 0) return;

    this.drawn.set(
      drawn.map((id, index) => ({
        id,
        isNew: !owned[id] && drawn.indexOf(id) === index,
        isRare: MOVES[id].weight <= RARE_WEIGHT,
      })),
    );
    afterNextRender(
      () => {
        this.reveal();
      },
      { injector: this.injector },
    );
  }

  private reveal(): void {
    const drawn = this.drawn();
    let turned = 0;
    const onTurned = (index: number): void => {
      turned++;
      this.speaker.play(cueOfPrize(drawn[index]?.isRare ?? false, index));
    };
    this.effects
      .play((show, mood) => show.reveal(this.counter().nativeElement, mood, onTurned))
      .pipe(
        tap({
          // With no animation the cards show together, and the rarest is heard.
          complete: () => {
            if (turned === 0)
              onTurned(
                Math.max(
                  0,
                  drawn.findIndex(({ isRare }) => isRare),
                ),
              );
          },
        }),
        takeUntil(this.skips),
        takeUntilDestroyed(this.lifetime),
      )
      .subscribe();
  }
}
