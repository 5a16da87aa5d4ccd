import type { Provider } from '@angular/core';
import { ARCADE_GAMES, type ArcadeGame } from '@breakroom/runs';
import { injectTexts } from './i18n';

/** A game's title and tagline are in the texts, and its picture is `art/{id}.svg`. */
export const GAMES = [
  {
    id: '2048',
    loadPage: () => import('@breakroom/2048/play').then(({ GamePage }) => GamePage),
    loadReplay: () => import('@breakroom/2048/replay').then(({ REPLAY }) => REPLAY),
  },
  {
    id: 'brick-breaker',
    loadPage: () => import('@breakroom/brick-breaker/play').then(({ GamePage }) => GamePage),
    loadReplay: () => import('@breakroom/brick-breaker/replay').then(({ REPLAY }) => REPLAY),
  },
  {
    id: 'finger-wag',
    loadPage: () => import('@breakroom/finger-wag/play').then(({ GamePage }) => GamePage),
    loadReplay: () => import('@breakroom/finger-wag/replay').then(({ REPLAY }) => REPLAY),
  },
] as const satisfies readonly Omit<ArcadeGame, 'title'>[];

export type GameId = (typeof GAMES)[number]['id'];

export function provideGames(): Provider {
  const useFactory = (): ArcadeGame[] => {
    const t = injectTexts();
    return GAMES.map((game) => ({ ...game, title: () => t(`${game.id}.title`) }));
  };
  return { provide: ARCADE_GAMES, useFactory };
}
