import { ChangeDetectionStrategy, Component, computed, input, type Signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TOP_COUNT, type Entry } from '@breakroom/contract';
import { boardOf, type Board } from '@breakroom/engine';
import { BoardLinkPipe } from '@breakroom/web/site';
import { BoardPlaceholder } from './board-placeholder';
import { injectBoardReading } from './board-reading';
import { injectTexts } from './i18n';
import { ScoreTable } from './score-table';

/** The top 10 players, and the player's own rank. */
@Component({
  selector: 'br-leaderboard',
  imports: [BoardLinkPipe, BoardPlaceholder, RouterLink, ScoreTable],
  template: `
    @if (reading.view().status === 'ready') {
      <br-score-table [rows]="reading.view().rows" />
      <a class="text-link" [routerLink]="board() | boardLink: 'scores'">{{ t('board.full') }}</a>
    }
    <br-board-placeholder [reading]="reading" />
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
  protected readonly reading = injectBoardReading(() => ({
    ...boardOf(this.board()),
    count: TOP_COUNT,
    distinct: true,
    featured: this.featured(),
  }));

  readonly own: Signal<Entry | undefined> = computed(() =>
    this.reading.view().rows.find(({ isOwn }) => isOwn),
  );
}
