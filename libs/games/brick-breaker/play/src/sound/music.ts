import { bass, hiss, later, louder, pad, phrase, pluck } from '@breakroom/sound/compose';
import type { SoundKit } from '@breakroom/sound/compose';

const EIGHTH = 0.27;
const BAR = 8 * EIGHTH;
const BARS = 16;

// The bricks play the high notes, so the tune keeps low and leaves gaps.
const TUNE = `
  E4 . . A4 . . C5 . | B4 . A4 . . . . . | A4 . . C5 . . A4 . | G4 . E4 . . . . .
  E4 . . G4 . . C5 . | D5 . C5 . . . . . | B4 . . G4 . . D4 . | . . . . . . . .
  F4 . A4 . D5 . . C5 | . . A4 . . . . . | E4 . A4 . C5 . . B4 | . . A4 . . . . .
  C5 . . A4 . . F4 . | G4 . A4 . C5 . . . | B4 . . G4 . . E4 . | . . . . D4 . . .`;
const CHORDS = 'A3+C4+E4 A3+C4+F4 G3+C4+E4 G3+B3+D4 | A3+D4+F4 A3+C4+E4 A3+C4+F4 G3+B3+E4';
const BASS_LINE = ['A', 'F', 'C', 'G', 'D', 'A', 'F', 'E']
  .map(
    (note) => `${note}2 . . ${note}2 . . ${note}3 . | ${note}2 . . ${note}2 . ${note}3 ${note}2 .`,
  )
  .join(' | ');

const cymbals = Array.from({ length: BARS * 2 }, (_, half) =>
  later((half * BAR) / 2 + 2 * EIGHTH, [hiss('A8', 0.07, { gain: 0.3 })]),
).flat();

export const MUSIC: SoundKit['music'] = {
  seconds: BARS * BAR,
  tones: [
    ...phrase(pluck, EIGHTH, TUNE),
    ...louder(0.11, phrase(pad, 2 * BAR, CHORDS)),
    ...louder(0.6, phrase(bass, EIGHTH, BASS_LINE)),
    ...cymbals,
  ],
};
