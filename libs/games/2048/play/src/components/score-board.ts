import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { injectFormats } from '@breakroom/ui';
import { injectTexts } from '../i18n';
import type { Scene } from '../scene';
import { SCORE_DELAY_MS } from '../timing';

@Component({
  selector: 'br-score-board',
  template: `
    <dl>
      @for (box of boxes(); track box.name) {
        <div [class]="box.name">
          <dt>{{ t(box.name === 'best' ? bestLabel() : box.name) }}</dt>
          <dd translate="no" [style.--length]="box.text.length">{{ box.text }}</dd>
        </div>
      }
    </dl>
    <!-- Tracking by move makes a new element, which starts its animation afresh. -->
    @for (move of scoringMoves(); track move.moves) {
      <span class="gain" translate="no" aria-hidden="true" [style.animation-delay.ms]="gainDelay"
        >+{{ formats.number(move.gain) }}</span
      >
    }
  `,
  styleUrl: './score-board.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreBoard {
  readonly scene = input.required<Scene>();
  readonly score = input.required<number>();
  readonly best = input.required<number>();
  readonly bestLabel = input<'best' | 'final'>('best');

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly gainDelay = SCORE_DELAY_MS;
  protected readonly boxes = computed(() =>
    (['score', 'best'] as const).map((name) => ({ name, text: this.formats.number(this[name]()) })),
  );
  protected readonly scoringMoves = computed(() => (this.scene().gain > 0 ? [this.scene()] : []));
}
