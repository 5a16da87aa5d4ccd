import {
  CHEERS,
  bell,
  chip,
  hiss,
  later,
  louder,
  pentatonic,
  phrase,
  pitchOf,
  pluck,
  thump,
  type Sound,
  type SoundKit,
  type Tone,
} from '@breakroom/sound/compose';
import { MUSIC } from './music';

const COMBO = pentatonic('minor', 11);

const action = (...tones: Tone[]): Sound => ({ group: 'action', tones });
const blip = (note: string, length: number, shape: Partial<Tone> = {}): Tone => ({
  wave: 'square',
  pitch: pitchOf(note),
  length,
  cutoff: 2600,
  ...shape,
});

// An arcade machine, in A minor. The commonest come first, because they are made in this order.
const sounds = {
  paddle: action(blip('A3', 0.13, { cutoff: 1200 }), blip('A4', 0.06, { gain: 0.3 })),
  wall: { group: 'tick', tones: [blip('E4', 0.06, { cutoff: 1500 })] },
  normal: { ...action(blip('A4', 0.15, { cutoff: 3600 })), scale: COMBO },
  crack: {
    ...action(blip('A3', 0.09, { gain: 0.5 }), blip('A3', 0.11, { wave: 'sine', overtone: 5.4 })),
    scale: COMBO,
  },
  hard: {
    ...action(blip('A3', 0.2), blip('E4', 0.2, { gain: 0.6 }), hiss('A5', 0.12, { gain: 2 })),
    scale: COMBO,
  },
  special: { ...action(...phrase(bell, 0.05, 'A4 A5')), scale: COMBO },
  'life-lost': {
    group: 'moment',
    tones: [blip('A4', 0.55, { slide: -24, hold: 0.2, cutoff: 1600 }), hiss('A4', 0.3)],
  },
  'game-over': {
    group: 'moment',
    tones: [...phrase(chip, 0.17, 'E5 C5 A4 G4 E4 - A3+E4 - - -'), hiss('A4', 0.3)],
  },
  clear: {
    group: 'moment',
    tones: [
      ...phrase(chip, 0.08, 'C5 E5 G5 C6 . G5 C6+E5 - - -'),
      ...later(0.48, phrase(bell, 0.08, 'E6 G6')),
    ],
  },

  wide: action(
    blip('E4', 0.3, { slide: 5, hold: 0.12 }),
    blip('E4', 0.3, { slide: -7, hold: 0.12 }),
  ),
  fire: action(
    hiss('A4', 0.45, { attack: 0.1, slide: 19, gain: 3 }),
    blip('A3', 0.4, { wave: 'sawtooth', slide: 12, attack: 0.05, gain: 0.5 }),
  ),
  laser: action(
    ...[0, 0.09, 0.18].map((at) => blip('A6', 0.11, { wave: 'sawtooth', slide: -19, at })),
  ),
  dare: action(...phrase(chip, 0.075, 'E5 F5 E5 F5 B4 -')),
  split: action(...phrase(pluck, 0.06, 'A4 C5+E5 A4+E5+A5')),
  bomb: action(...phrase(chip, 0.07, 'A3 . A3 . A4'), hiss('A7', 0.4, { attack: 0.1, gain: 0.6 })),
  net: action(...phrase(pluck, 0.045, 'E4 A4 C5 E5 G5')),
  'net-bounce': action(
    blip('A3', 0.3, { wave: 'triangle', slide: 12, vibrato: { hertz: 24, cents: 150 } }),
  ),
  blast: action(thump('A3', 0.3), hiss('E5', 0.4, { slide: -22, gain: 4 })),
  spark: {
    group: 'tick',
    tones: [blip('E6', 0.09, { wave: 'sawtooth', vibrato: { hertz: 70, cents: 500 } })],
  },
  gold: action(...phrase(bell, 0.055, 'A5 E6')),
  'combo-lost': action(...phrase(pluck, 0.08, 'E4 C4 A3')),
  // The steps are the last seconds, which grow more urgent.
  countdown: { ...action(blip('E5', 0.1, { wave: 'sine', hold: 0.04 })), scale: [0, 5] },
  'time-up': { group: 'moment', tones: louder(0.8, phrase(chip, 0.12, 'A4+E5 . A3+E4 - - -')) },
  ...CHEERS,
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof sounds;

export const KIT: SoundKit<SoundName> = { sounds, music: MUSIC };
