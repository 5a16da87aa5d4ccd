import { ChangeDetectionStrategy, Component } from '@angular/core';
import { allTimeBoard } from '@breakroom/engine';
import { injectGameSummary, injectLastUnderWay } from '@breakroom/runs';
import { FAMILIES, type GameId } from '../games';
import { injectTexts } from '../i18n';
import { DailyStrip } from './daily-strip';
import { GameCard } from './game-card';
import { injectLeader } from './leader';

@Component({
  selector: 'br-lobby',
  imports: [DailyStrip, GameCard],
  template: `
    <header>
      <h1>{{ t('lobby.title') }}</h1>
      <p class="muted">{{ t('lobby.subtitle') }}</p>
    </header>
    <div class="cards">
      @for (card of cards; track card.game) {
        <br-game-card
          [family]="card.family"
          [game]="card.game"
          [summary]="card.summary()"
          [leader]="card.leader()"
        />
      }
    </div>
    <br-daily-strip />
  `,
  styleUrl: './lobby.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Lobby {
  protected readonly t = injectTexts();
  protected readonly cards = FAMILIES.map((family) => {
    const game = injectLastUnderWay<GameId>(family.modes) ?? family.featured;
    return {
      family,
      game,
      summary: injectGameSummary(game),
      leader: injectLeader(allTimeBoard(game)),
    };
  });
}
