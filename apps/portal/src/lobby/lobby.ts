import { ChangeDetectionStrategy, Component } from '@angular/core';
import { injectGameSummary } from '@breakroom/runs';
import { GAMES } from '../games';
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
      @for (card of cards; track card.id) {
        <br-game-card [game]="card.id" [summary]="card.summary()" [leader]="card.leader()" />
      }
    </div>
    <br-daily-strip />
  `,
  styleUrl: './lobby.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Lobby {
  protected readonly t = injectTexts();
  protected readonly cards = GAMES.map(({ id }) => ({
    id,
    summary: injectGameSummary(id),
    leader: injectLeader({ game: id }),
  }));
}
