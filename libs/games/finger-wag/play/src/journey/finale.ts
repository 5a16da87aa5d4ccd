import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { scoreOf, type BattleResult, type ScarfId } from '@breakroom/finger-wag/rules';
import { injectFormats } from '@breakroom/ui';
import { Creature } from '../components/creature';
import { injectTexts } from '../i18n';
import { injectJourneyTexts } from './i18n';
import { ScoreSheet } from './score-sheet';

/** The end of a journey: its hero, a star for each win, and the score, with the sums one tap away. */
@Component({
  selector: 'br-finale',
  imports: [Creature, ScoreSheet],
  template: `
    @if (showsSums()) {
      <br-score-sheet [results]="results()" />
    } @else {
      <div class="scene" translate="no">
        <br-creature character="player" [scarf]="scarf()" />
        <p class="score">{{ formats.number(score()) }}</p>
        <ol>
          @for (result of results(); track $index) {
            <li [class.won]="result.isWon" [style.animation-delay.ms]="150 * $index">
              <span
                role="img"
                [attr.aria-label]="
                  t(result.isWon ? 'map.won' : 'map.lost', { rival: nameOf(result) })
                "
                >{{ result.isWon ? '★' : '☆' }}</span
              >
              +{{ pointsOf(result) }}
            </li>
          }
        </ol>
      </div>
    }
    <button
      type="button"
      class="icon-button"
      [attr.aria-expanded]="showsSums()"
      (click)="showsSums.set(!showsSums())"
    >
      {{ t(showsSums() ? 'sheet.hide' : 'sheet') }}
    </button>
  `,
  styleUrl: './finale.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Finale {
  readonly results = input.required<readonly BattleResult[]>();
  readonly scarf = input<ScarfId>();

  protected readonly t = injectJourneyTexts();
  private readonly common = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly showsSums = signal(false);
  protected readonly score = computed(() => scoreOf(this.results()));

  protected nameOf({ rival }: BattleResult): string {
    return this.common(`name.${rival}`);
  }

  protected pointsOf(result: BattleResult): number {
    return scoreOf([result]);
  }
}
