import { ChangeDetectionStrategy, Component, afterNextRender, inject } from '@angular/core';
import { mediaMatches } from '@breakroom/browser';
import { GameService } from './battle/game.service';
import { MatchScreen } from './battle/match-screen';
import { Effects } from './effects/loader';
import { GameDialogs } from './game-dialogs';
import { injectTexts } from './i18n';
import { LobbyScreen } from './lobby/lobby-screen';
import { changeScreen } from './motion';

@Component({
  selector: 'br-finger-wag-page',
  imports: [LobbyScreen, MatchScreen],
  providers: [GameDialogs, GameService],
  template: `
    <h1 class="visually-hidden">{{ t('title') }}</h1>
    <div class="screen" [@.disabled]="isCalm()" [@changeScreen]="game.match() !== undefined">
      @if (game.match(); as match) {
        <br-match-screen [match]="match" />
      } @else {
        <br-lobby-screen />
      }
    </div>
  `,
  styleUrls: ['./storybook.css', './game-page.css'],
  animations: [changeScreen],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamePage {
  protected readonly t = injectTexts();
  protected readonly game = inject(GameService);
  protected readonly isCalm = mediaMatches('(prefers-reduced-motion: reduce)');

  constructor() {
    const effects = inject(Effects);
    afterNextRender(() => {
      effects.load();
    });
  }
}
