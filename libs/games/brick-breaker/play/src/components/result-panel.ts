import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { focusOnRender } from '@breakroom/browser';
import type { Board } from '@breakroom/engine';
import { injectFormats, injectLazyComponent } from '@breakroom/ui';
import { injectTexts } from '../i18n';

/** The end of a game: its score, what to do next, and the top 10. */
@Component({
  selector: 'br-result-panel',
  imports: [NgComponentOutlet],
  template: `
    <div class="summary" tabindex="-1">
      <h2>{{ heading() }}</h2>
      <p class="score">{{ formats.number(score()) }}</p>
      <p class="muted">
        {{ reached() }} ·
        {{ isRecord() ? t('record') : t('bestScore', { best: best() }) }}
      </p>
      <ng-content select="[details]" />
    </div>
    <div class="choices"><ng-content /></div>
    <div class="top" role="region" tabindex="0" [attr.aria-label]="t('action.scores')">
      <ng-container *ngComponentOutlet="leaderboard(); inputs: { board: board() }" />
    </div>
  `,
  styleUrl: './result-panel.css',
  host: { class: 'surface' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultPanel {
  readonly board = input.required<Board>();
  readonly heading = input.required<string>();
  readonly score = input.required<number>();
  /** How far the game went. */
  readonly reached = input.required<string>();
  readonly best = input.required<number>();
  readonly isRecord = input.required<boolean>();

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly leaderboard = injectLazyComponent(
    async () => (await import('@breakroom/web/boards')).Leaderboard,
  );

  constructor() {
    // Not a button, which a Space meant for the next serve would press.
    focusOnRender('.summary');
  }
}
