import { inject } from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import { ARCADE_GAMES, type ArcadeGame } from '@breakroom/runs';

/** The game that the route's data names. */
export function injectRoutedGame(): ArcadeGame {
  const { data } = inject(ActivatedRoute).snapshot;
  const game = inject(ARCADE_GAMES).find(({ id }) => id === data.game);
  if (!game) throw new Error('The route names no game.');
  return game;
}
