import { bell } from '../compose/instruments';
import { phrase } from '../compose/notation';
import type { Sound } from '../kit';

/** Says that sound is on. Both notes are in every family's key. */
export const CHIME: Sound = { group: 'action', tones: phrase(bell, 0.08, 'G5 C6') };
