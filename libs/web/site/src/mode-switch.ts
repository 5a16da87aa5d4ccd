import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Board } from '@breakroom/engine';
import { ARCADE_GAMES } from '@breakroom/runs';
import { BoardLinkPipe } from './board-link.pipe';
import { injectTexts } from './i18n';

/** Links to the same page, and the same day, in each mode of a board's family. */
@Component({
  selector: 'br-mode-switch',
  imports: [BoardLinkPipe, RouterLink],
  template: `
    <nav class="switch" [attr.aria-label]="t('modes')">
      @for (mode of modes(); track mode.id) {
        <a
          class="icon-button"
          replaceUrl
          [routerLink]="mode.board | boardLink: page()"
          [attr.aria-current]="mode.id === board().game ? 'page' : null"
          >{{ mode.modeName?.() }}</a
        >
      }
    </nav>
  `,
  host: { '[hidden]': 'modes().length < 2' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ModeSwitch {
  readonly board = input.required<Board>();
  readonly page = input.required<'play' | 'scores'>();

  private readonly games = inject(ARCADE_GAMES, { optional: true }) ?? [];

  protected readonly t = injectTexts();
  protected readonly modes = computed(() => {
    const family = this.games.find(({ id }) => id === this.board().game)?.family;
    return this.games
      .filter((game) => family && game.family === family)
      .map((game) => ({ ...game, board: { ...this.board(), game: game.id } }));
  });
}
