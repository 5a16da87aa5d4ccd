import {
  ChangeDetectionStrategy,
  Component,
  Injector,
  computed,
  inject,
  type Signal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { allTimeBoard } from '@breakroom/engine';
import { injectGameSummary, injectLastUnderWay, type GameSummary } from '@breakroom/runs';
import { EMPTY, catchError, switchMap, timer } from 'rxjs';
import { FAMILIES, type Family, type GameId } from '../games';
import { injectTexts } from '../i18n';
import { DailyStrip } from './daily-strip';
import { GameCard } from './game-card';
import { injectLeader } from './leader';

/** The lobby is on screen by then, so asking a family about its own saves delays nothing. */
const ASK_FAMILY_MS = 200;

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
      summary: injectSummary(family, game),
      leader: injectLeader(allTimeBoard(game)),
    };
  });
}

function injectSummary({ hasUnrankedGame }: Family, game: GameId): Signal<GameSummary> {
  const summary = injectGameSummary(game);
  if (!hasUnrankedGame) return summary;
  const injector = inject(Injector);
  const hasOther = toSignal(
    timer(ASK_FAMILY_MS).pipe(
      switchMap(() => hasUnrankedGame(injector)),
      catchError(() => EMPTY),
    ),
  );
  return computed(() => ({ ...summary(), isUnderWay: summary().isUnderWay || !!hasOther() }));
}
