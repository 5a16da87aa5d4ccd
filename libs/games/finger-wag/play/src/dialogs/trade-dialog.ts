import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MOVE_IDS, TRADE_COST, spareCopies, trade, type MoveId } from '@breakroom/finger-wag/rules';
import { ART } from '../art';
import { describeMove } from '../describe-move';
import { injectTexts } from '../i18n';
import { suggestSpares } from '../progress/advice';
import { ProgressStore } from '../progress/progress.store';
import { SpringDialog } from './spring-dialog';

@Component({
  selector: 'br-trade-dialog',
  imports: [SpringDialog],
  templateUrl: './trade-dialog.html',
  styleUrls: ['./dialogs.css', './trade-dialog.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TradeDialog {
  private readonly store = inject(ProgressStore);
  private readonly news = signal('');

  protected readonly t = injectTexts();
  protected readonly art = ART;
  protected readonly slots = Array.from({ length: TRADE_COST }, (_, index) => index);
  protected readonly given = signal(suggestSpares(this.store.progress()));
  protected readonly wanted = signal<MoveId | undefined>(undefined);

  protected readonly moves = computed(() =>
    MOVE_IDS.map((id) => ({
      id,
      name: this.t(`move.${id}`),
      isOwned: id in this.store.progress().moves,
      spare:
        spareCopies(this.store.progress(), id) - this.given().filter((gift) => gift === id).length,
    })),
  );
  protected readonly spares = computed(() => this.moves().filter(({ spare }) => spare > 0));
  protected readonly isReady = computed(() => {
    const wanted = this.wanted();
    return !!wanted && !!trade(this.store.progress(), this.given(), wanted);
  });
  protected readonly status = computed(() => {
    const wanted = this.wanted();
    if (wanted && this.given().includes(wanted)) return this.t('trade.same');
    const lacks = this.given().length < TRADE_COST;
    const next = lacks ? (this.spares().length > 0 ? 'trade.add' : 'trade.poor') : 'trade.choose';
    return this.news() || (wanted && !lacks ? this.describe(wanted) : this.t(next));
  });

  protected add(id: MoveId): void {
    this.news.set('');
    this.given.update((given) => [...given, id].slice(-TRADE_COST));
  }

  protected takeBack(slot: number): void {
    this.news.set('');
    this.given.update((given) => given.filter((_, index) => index !== slot));
  }

  protected want(id: MoveId): void {
    this.news.set('');
    this.wanted.set(id);
  }

  protected trade(): void {
    const wanted = this.wanted();
    if (!wanted || !this.isReady()) return;
    if (this.store.change((progress) => trade(progress, this.given(), wanted)))
      this.news.set(this.t('trade.done', { move: this.t(`move.${wanted}`) }));
    this.given.set(suggestSpares(this.store.progress(), wanted));
  }

  private describe(move: MoveId): string {
    const level = this.store.progress().moves[move]?.level ?? 0;
    return `${this.t(`move.${move}`)}: ${describeMove({ move, level }, this.t)}`;
  }
}
