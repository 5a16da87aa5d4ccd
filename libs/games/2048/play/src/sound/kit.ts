import {
  CHEERS,
  bass,
  bell,
  hiss,
  later,
  louder,
  mallet,
  pad,
  pentatonic,
  phrase,
  thump,
  type Sound,
  type SoundKit,
} from '@breakroom/sound/compose';

// Wood and glass, in C major.
const sounds = {
  slide: { group: 'tick', tones: [hiss('A5', 0.15, { attack: 0.045, slide: -7, cutoff: 2400 })] },
  // The steps are the tiles from 4 up.
  merge: { group: 'action', tones: phrase(mallet, 1, 'C4'), scale: pentatonic('major', 15) },
  blocked: { group: 'tick', tones: [thump('G4', 0.09)] },
  'best-tile': { group: 'action', tones: phrase(bell, 0.07, 'G5 C6 E6') },
  win: {
    group: 'moment',
    tones: [
      ...phrase(mallet, 0.11, 'C5 E5 G5 C6 . A5 C6 D6'),
      ...later(0.99, phrase(bell, 0.09, 'C5+G5+E6 . G6 C7')),
      ...louder(0.3, later(0.7, phrase(pad, 1, 'C4+G4+E5'))),
    ],
  },
  end: {
    group: 'moment',
    tones: [
      ...phrase(mallet, 0.2, 'G4 E4 D4 . A3+E4'),
      ...louder(0.25, later(0.6, phrase(pad, 0.9, 'A3+C4'))),
    ],
  },
  ...CHEERS,
} satisfies Record<string, Sound>;

const EIGHTH = 0.375;
const BARS = 16;

const TUNE = `
  E5 . G5 . . D5 E5 . | C5 . . . . . A4 C5 | E5 . . C5 . . A4 . | D5 . . . . . . .
  E5 . G5 . . A5 G5 . | E5 . . . B4 . D5 . | C5 . . A4 . . C5 . | D5 . . . . . . .
  . . A5 . G5 . E5 .  | G5 . . . . . . .   | . . A5 . C6 . A5 . | G5 . E5 . . . . .
  . . F5 . E5 . D5 .  | E5 . . G5 . . . .  | A4 . C5 . E5 . . . | D5 . . . G4 . . .`;
const CHORDS = `
  E4+G4+B4 E4+G4+C5 E4+A4+C5 D4+G4+B4 | E4+G4+B4 D4+G4+B4 E4+A4+C5 D4+G4+C5
  E4+G4+C5 D4+G4+B4 E4+A4+C5 E4+G4+C5 | F4+A4+C5 D4+G4+B4 E4+A4+C5 D4+G4+B4`;
const ROOTS = 'C3 A2 F2 G2 | C3 E3 F3 G2 | A2 E3 F3 C3 | D3 E3 F3 G2';

export type SoundName = keyof typeof sounds;

export const KIT: SoundKit<SoundName> = {
  sounds,
  music: {
    seconds: BARS * 8 * EIGHTH,
    tones: [
      ...phrase(bell, EIGHTH, TUNE),
      ...louder(0.16, phrase(pad, 8 * EIGHTH, CHORDS)),
      ...louder(0.35, phrase(bass, 8 * EIGHTH, ROOTS)),
    ],
  },
};
