import { inject } from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import { rules2048, rulesOfMode, type Rules2048 } from '@breakroom/2048/rules';

/** Every size has the same page, and its route says which one to play. */
export function injectRoutedRules(): Rules2048 {
  const game: unknown = inject(ActivatedRoute, { optional: true })?.snapshot.data.game;
  return typeof game === 'string' ? rulesOfMode(game) : rules2048;
}
