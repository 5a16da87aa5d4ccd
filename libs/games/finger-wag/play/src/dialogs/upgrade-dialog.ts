import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import {
  MAX_LEVEL,
  MOVES,
  UPGRADE_COST,
  canUpgrade,
  spareCopies,
  upgrade,
  type Card,
} from '@breakroom/finger-wag/rules';
import { Icon } from '@breakroom/ui';
import { MoveLabel } from '../components/move-label';
import { describeMove } from '../describe-move';
import { injectTexts } from '../i18n';
import { ProgressStore } from '../progress/progress.store';
import { ownedCards } from './owned-moves';
import { SpringDialog } from './spring-dialog';

@Component({
  selector: 'br-upgrade-dialog',
  imports: [Icon, MoveLabel, SpringDialog],
  templateUrl: './upgrade-dialog.html',
  styleUrl: './dialogs.css',
  styles: `
    .item .button {
      flex: none;
      min-width: 4.5rem;
      gap: 0.15rem;
      padding-inline: 0.4rem;
      font-size: 0.875rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UpgradeDialog {
  private readonly store = inject(ProgressStore);

  protected readonly t = injectTexts();
  protected readonly cost = UPGRADE_COST;
  protected readonly news = signal('');

  protected readonly groups = computed(() => {
    const progress = this.store.progress();
    const rows = ownedCards(progress).map((card) => {
      const isMaxed = card.level === MAX_LEVEL;
      const growsStronger = MOVES[card.move].growsStronger === true;
      const next = describeMove({ ...card, level: card.level + 1 }, this.t);
      return {
        card,
        isMaxed,
        growsStronger,
        spare: spareCopies(progress, card.move),
        isReady: canUpgrade(progress, card.move),
        about:
          growsStronger && !isMaxed
            ? this.t('upgrade.next', { about: next })
            : describeMove(card, this.t),
      };
    });
    return [
      { title: this.t('upgrade.stronger'), rows: rows.filter((row) => row.growsStronger) },
      { title: this.t('upgrade.looks'), rows: rows.filter((row) => !row.growsStronger) },
    ];
  });

  protected upgrade({ move, level }: Card): void {
    if (!this.store.change((progress) => upgrade(progress, move))) return;
    this.news.set(this.t('upgrade.done', { move: this.t(`move.${move}`), level: level + 1 }));
  }
}
