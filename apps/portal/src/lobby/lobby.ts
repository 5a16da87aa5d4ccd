import { ChangeDetectionStrategy, Component } from '@angular/core';
import { allTimeBoard } from '@breakroom/engine';
import { injectGameSummary } from '@breakroom/runs';
import { FAMILIES, type GameFamily, type GameId } from '../games';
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
    const game = injectModeToOffer(family);
    return {
      family,
      game,
      summary: injectGameSummary(game),
      leader: injectLeader(allTimeBoard(game)),
    };
  });
}

/** The game under way that was played last, or else the family's featured mode. */
function injectModeToOffer({ modes, featured }: GameFamily): GameId {
  const underWay = modes
    .map((id) => ({ id, revision: 0, ...injectGameSummary(id)() }))
    .filter(({ isUnderWay }) => isUnderWay);
  return underWay.sort((a, b) => b.revision - a.revision)[0]?.id ?? featured;
}
