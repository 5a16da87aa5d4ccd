import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  Injector,
  computed,
  inject,
  type Signal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { injectGameSummary, injectLastUnderWay, type GameSummary } from '@breakroom/runs';
import { injectLazyComponent } from '@breakroom/ui';
import { EMPTY, catchError, switchMap, timer } from 'rxjs';
import { FAMILIES, GAMES, type GameId } from '../games';
import { injectTexts as injectPortalTexts } from '../i18n';
import { GameCard } from './game-card';
import { injectTexts } from './i18n';
import { injectLeader } from './leader';
import { RoundCard } from './round-card';

/** The lobby is on screen by then, so asking a mode about its own saves delays nothing. */
const ASK_MODE_MS = 200;

@Component({
  selector: 'br-lobby',
  imports: [GameCard, NgComponentOutlet, RoundCard],
  templateUrl: './lobby.html',
  styleUrl: './lobby.css',
  host: { class: 'lobby-column' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Lobby {
  protected readonly t = injectTexts();
  protected readonly common = injectPortalTexts();
  protected readonly cards = FAMILIES.map((family) => {
    // Another device's game may arrive while the lobby is open.
    const underWay = injectLastUnderWay<GameId>(family.modes);
    const game = computed(() => underWay() ?? family.featured);
    const summaries = new Map(family.modes.map((mode) => [mode, injectSummary(mode)]));
    const summary = computed(() => summaries.get(game())?.() ?? { best: 0, isUnderWay: false });
    return { family, game, summary, leader: injectLeader(game) };
  });
  protected readonly news = injectLazyComponent(
    async () => (await import('@breakroom/web/chase')).OvertakeNews,
  );
  protected readonly cups = injectLazyComponent(
    async () => (await import('@breakroom/web/cups')).CupCards,
  );
}

function injectSummary(game: GameId): Signal<GameSummary> {
  const summary = injectGameSummary(game);
  const { hasUnrankedGame } = GAMES.find(({ id }) => id === game) ?? {};
  if (!hasUnrankedGame) return summary;
  const injector = inject(Injector);
  const hasOther = toSignal(
    timer(ASK_MODE_MS).pipe(
      switchMap(() => hasUnrankedGame(injector)),
      catchError(() => EMPTY),
    ),
  );
  return computed(() => ({ ...summary(), isUnderWay: summary().isUnderWay || !!hasOther() }));
}
