import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { ScoreSource } from '@breakroom/brick-breaker/rules';
import { injectFormats } from '@breakroom/ui';
import { injectRushTexts } from './i18n';

/** Where a score came from. */
@Component({
  selector: 'br-score-sources',
  templateUrl: './score-sources.html',
  styleUrl: './score-sources.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreSources {
  readonly sources = input.required<Readonly<Record<ScoreSource, number>>>();

  protected readonly t = injectRushTexts();
  protected readonly formats = injectFormats();
  protected readonly rows = computed(
    () => Object.entries(this.sources()) as [ScoreSource, number][],
  );
}
