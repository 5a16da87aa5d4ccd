import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Board } from '@breakroom/engine';
import { TOP_COUNT, type Entry } from '@breakroom/scores/contract';
import { injectTexts } from '../i18n';
import { BoardPlaceholder } from './board-placeholder';
import { injectBoardReading } from './board-reading';
import { ScoreTable } from './score-table';

/** The top 10, and the player's own rank. */
@Component({
  selector: 'br-leaderboard',
  imports: [BoardPlaceholder, RouterLink, ScoreTable],
  template: `
    @if (reading.view().status === 'ready') {
      <br-score-table [rows]="reading.view().rows" />
      <a
        class="text-link"
        [routerLink]="['/', board().game, 'scores']"
        [queryParams]="{ day: board().day }"
        >{{ t('board.full') }}</a
      >
    } @else {
      <br-board-placeholder [reading]="reading" />
    }
  `,
  styles: `
    :host {
      display: block;
    }
  `,
  host: { tabindex: '-1' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Leaderboard {
  readonly board = input.required<Board>();
  readonly featured = input<Entry>();

  protected readonly t = injectTexts();
  protected readonly reading = injectBoardReading(() => {
    const { game, day } = this.board();
    return { game, day, count: TOP_COUNT, featured: this.featured() };
  });
}
