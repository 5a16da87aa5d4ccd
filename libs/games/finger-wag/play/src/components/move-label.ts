import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Card } from '@breakroom/finger-wag/rules';
import { ART } from '../art';
import { injectTexts } from '../i18n';

/** A move's icon, name and level, with whatever is said about it underneath. */
@Component({
  selector: 'br-move-label',
  template: `
    <img alt="" [src]="art.move(card().move)" />
    <span class="words">
      <strong>
        {{ name() }}
        @if (card().level > 0) {
          <small>{{ t('level', { level: card().level }) }}</small>
        }
      </strong>
      <ng-content />
    </span>
  `,
  styleUrl: './move-label.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MoveLabel {
  readonly card = input.required<Card>();

  protected readonly t = injectTexts();
  protected readonly art = ART;
  protected readonly name = computed(() => this.t(`move.${this.card().move}`));
}
