import { inject } from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import { rules2048, rulesOfMode, type Rules2048 } from '@breakroom/2048/rules';
import { SET_GAME } from '@breakroom/runs';

/** Every size has the same page, and its route says which one to play. */
export function injectRoutedRules(): Rules2048 {
  const setGame = inject(SET_GAME, { optional: true });
  if (setGame?.kind === 'race') return rulesOfMode(setGame.game);
  const game: unknown = inject(ActivatedRoute, { optional: true })?.snapshot.data.game;
  return typeof game === 'string' ? rulesOfMode(game) : rules2048;
}
