import {
  CHEERS,
  bell,
  flute,
  hiss,
  later,
  louder,
  mallet,
  phrase,
  pluck,
  thump,
  type Sound,
  type SoundKit,
} from '@breakroom/sound/compose';
import { MOVE_SOUNDS, action, bubbles, tone } from './moves';
import { MUSIC } from './music';

// A music box and a toy band, in F major.
const sounds = {
  // One note for each swing of the finger.
  wag: { group: 'tick', tones: phrase(mallet, 0.11, 'C6 A5 C6 A5 F6') },
  ...MOVE_SOUNDS,
  charge: {
    group: 'tick',
    tones: [
      tone('triangle', 'F3', 1.3, { attack: 1, slide: 24, vibrato: { hertz: 11, cents: 40 } }),
      hiss('F5', 1.3, { attack: 1, slide: 19 }),
    ],
  },
  tell: action(
    ...phrase(pluck, 0.1, 'D5+E5 . D5+E5'),
    tone('sine', 'A6', 0.3, { at: 0.2, gain: 0.3 }),
  ),
  block: action(
    ...[1, 2.76, 5.4].map((overtone) => tone('sine', 'C5', 0.5 / overtone, { overtone })),
    hiss('C7', 0.05, { gain: 2 }),
  ),
  fizzle: action(tone('triangle', 'C5', 0.35, { slide: -12, hold: 0.1 }), hiss('F6', 0.2)),
  poison: action(...bubbles(0.1, 'G4 E4 Bb3'), thump('D4', 0.18, 0.6)),
  rest: {
    group: 'tick',
    tones: [0, 0.45].map((at) => hiss('C6', 0.3, { at, attack: 0.08, slide: -7 })),
  },
  toss: action(...phrase(bell, 0.06, 'C6 F6 . F6')),
  meet: action(thump('C4', 0.22), ...later(0.1, phrase(pluck, 0.1, 'D4 A4'))),
  // The steps are the cards of one purchase.
  'common-card': { group: 'tick', tones: phrase(pluck, 1, 'F5'), scale: [0, 2, 4, 7, 9, 12] },
  'rare-card': {
    group: 'moment',
    tones: [
      ...phrase(bell, 0.06, 'F5 A5 C6 E6 G6 A6'),
      ...louder(0.4, phrase(flute, 0.7, 'F4+C5+A5')),
    ],
  },
  victory: {
    group: 'moment',
    tones: [
      ...phrase(flute, 0.12, 'A4 C5 F5 - D5 F5 G5 - A5+F5 - - - -'),
      ...louder(0.7, phrase(pluck, 0.24, 'F3 A3 Bb3 C4 F3+C4')),
      ...louder(0.5, later(0.96, phrase(bell, 0.08, 'F6 A6 C7'))),
    ],
  },
  defeat: {
    group: 'moment',
    tones: [
      ...phrase(flute, 0.2, 'A4 - G4 F4 E4 - D4 - - -'),
      ...louder(0.6, phrase(pluck, 0.4, 'D4 Bb3 A3 D3')),
    ],
  },
  ...CHEERS,
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof sounds;

export const KIT: SoundKit<SoundName> = { sounds, music: MUSIC };
