import type { Sound } from '../kit';
import { bell } from './instruments';
import { phrase } from './notation';

/** For the chase. Every kit has them, so their notes are in every family's key. */
export const CHEERS = {
  pass: { group: 'action', tones: phrase(bell, 0.07, 'D6 G6') },
  record: { group: 'moment', tones: phrase(bell, 0.075, 'G5 C6 D6 G6 . C6+G6') },
} satisfies Record<string, Sound>;
