import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { scoreOf, type BattleResult } from '@breakroom/finger-wag/rules';
import { injectFormats } from '@breakroom/ui';
import { explainDefeat } from '../battle/narration';
import { injectTexts } from '../i18n';
import { injectJourneyTexts } from './i18n';

const SOURCES = ['bounty', 'hp', 'speed'] as const;

/** Where a journey's score came from, battle by battle. */
@Component({
  selector: 'br-score-sheet',
  templateUrl: './score-sheet.html',
  styleUrl: './score-sheet.css',
  host: { translate: 'no' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreSheet {
  readonly results = input.required<readonly BattleResult[]>();

  private readonly common = injectTexts();

  protected readonly t = injectJourneyTexts();
  protected readonly formats = injectFormats();
  protected readonly sources = SOURCES;
  protected readonly rows = computed(() =>
    this.results().map((result) => ({
      ...result,
      name: this.common(`name.${result.rival}`),
      story: result.isWon
        ? this.t('sheet.won', { turns: result.turns })
        : `${this.t('sheet.lost')} ${explainDefeat(result, this.common)}`,
      score: scoreOf([result]),
    })),
  );
  protected readonly totals = computed(() => [
    ...SOURCES.map((source) => this.results().reduce((sum, { points }) => sum + points[source], 0)),
    scoreOf(this.results()),
  ]);
}
