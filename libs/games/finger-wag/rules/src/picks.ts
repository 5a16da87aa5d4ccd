import { UNREADABLE } from '@breakroom/engine';
import type { CardPick } from './battle';

const PICKS: readonly CardPick[] = [0, 1, 2];

export function encodePicks(picks: readonly CardPick[]): string {
  return picks.join('');
}

export function* decodePicks(text: string): Generator<CardPick | typeof UNREADABLE> {
  for (const digit of text) yield PICKS.find((pick) => String(pick) === digit) ?? UNREADABLE;
}
