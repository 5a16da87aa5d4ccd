import { inject } from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import { rules2048, rules3x3, rules5x5, type Rules2048 } from '@breakroom/2048/rules';

/** The original size for an id that names no other. */
export function rulesOfMode(id: unknown): Rules2048 {
  return [rules3x3, rules5x5].find((rules) => rules.id === id) ?? rules2048;
}

/** Every size has the same page, and its route says which one to play. */
export function injectRoutedRules(): Rules2048 {
  return rulesOfMode(inject(ActivatedRoute, { optional: true })?.snapshot.data.game);
}
