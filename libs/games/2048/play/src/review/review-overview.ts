import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Judgement } from '@breakroom/2048/hint';
import { Icon } from '@breakroom/ui';
import { HealthGraph } from './health-graph';
import { injectTexts } from './i18n';
import { healthAfter, percentOf, summarise } from './summary';

/** The share of good moves, the graph of health, and the costliest moves. */
@Component({
  selector: 'br-review-overview',
  imports: [HealthGraph, Icon],
  templateUrl: './review-overview.html',
  styleUrl: './review-overview.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewOverview {
  /** At least one. */
  readonly judgements = input.required<readonly Judgement[]>();
  readonly moveCount = input.required<number>();
  /** The position at which to open the replay. */
  readonly opened = output<number>();

  protected readonly t = injectTexts();
  protected readonly percentOf = percentOf;
  protected readonly summary = computed(() => summarise(this.judgements()));
  protected readonly graphInWords = computed(() => {
    const healths = this.judgements().map(healthAfter);
    const lowest = healths.reduce((least, health) => Math.min(least, health));
    return this.t('health.description', {
      first: percentOf(healths[0] ?? 0),
      last: percentOf(healths.at(-1) ?? 0),
      lowest: percentOf(lowest),
      move: healths.indexOf(lowest) + 1,
    });
  });
}
