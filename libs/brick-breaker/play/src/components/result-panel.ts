import {
  ChangeDetectionStrategy,
  Component,
  afterNextRender,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { Board } from '@breakroom/engine';
import { Leaderboard } from '@breakroom/scores/client/leaderboard';
import { injectFormats } from '@breakroom/ui';
import type { Hud } from '../frame';
import { injectTexts } from '../i18n';

/** The end of a game: its score, what to do next, and the top 10. */
@Component({
  selector: 'br-result-panel',
  imports: [Leaderboard],
  template: `
    <div #summary class="summary" tabindex="-1">
      <h2>{{ t('gameover') }}</h2>
      <p class="score">{{ formats.number(hud().score) }}</p>
      <p class="muted">
        {{ t('stage', { stage: hud().stage }) }} ·
        {{ isRecord() ? t('record') : t('bestScore', { best: best() }) }}
      </p>
    </div>
    <div class="choices"><ng-content /></div>
    <div class="top" role="region" tabindex="0" [attr.aria-label]="t('action.scores')">
      <br-leaderboard [board]="board()" />
    </div>
  `,
  styleUrl: './result-panel.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultPanel {
  readonly board = input.required<Board>();
  readonly hud = input.required<Hud>();
  readonly best = input.required<number>();
  readonly isRecord = input.required<boolean>();

  private readonly summary = viewChild.required<ElementRef<HTMLElement>>('summary');

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();

  constructor() {
    // Not a button, which a Space meant for the next serve would press.
    afterNextRender(() => {
      this.summary().nativeElement.focus({ preventScroll: true });
    });
  }
}
