import type { Type } from '@angular/core';

/** A game's title and tagline are in the texts, and its picture is `art/{id}.svg`. */
export const GAMES = [
  {
    id: '2048',
    loadPage: (): Promise<Type<unknown>> =>
      import('@breakroom/2048/play').then(({ GamePage }) => GamePage),
  },
  {
    id: 'brick-breaker',
    loadPage: (): Promise<Type<unknown>> =>
      import('@breakroom/brick-breaker/play').then(({ GamePage }) => GamePage),
  },
  {
    id: 'finger-wag',
    loadPage: (): Promise<Type<unknown>> =>
      import('@breakroom/finger-wag/play').then(({ GamePage }) => GamePage),
  },
] as const;

export type GameId = (typeof GAMES)[number]['id'];
