import type { MoveId } from '@breakroom/finger-wag/rules';
import {
  bell,
  flute,
  hiss,
  later,
  louder,
  mallet,
  phrase,
  pitchOf,
  thump,
  type Sound,
  type Tone,
} from '@breakroom/sound/compose';

export const action = (...tones: Tone[]): Sound => ({ group: 'action', tones });

export const tone = (
  wave: Tone['wave'],
  note: string,
  length: number,
  shape: Partial<Tone> = {},
): Tone => ({ wave, pitch: pitchOf(note), length, ...shape });

/** Each note rises as it pops. */
export const bubbles = (beat: number, notes: string): Tone[] =>
  phrase((pitch) => [{ wave: 'sine', pitch, slide: 9, length: 0.1, attack: 0.015 }], beat, notes);

/** Each begins at its move's impact. */
export const MOVE_SOUNDS: Readonly<Record<MoveId, Sound>> = {
  tackle: action(thump('F4', 0.2), hiss('C6', 0.1, { gain: 2.5, slide: -12 })),
  thunderbolt: action(
    hiss('F7', 0.16, { gain: 2.5 }),
    tone('sawtooth', 'C6', 0.45, { slide: -19, gain: 0.5, vibrato: { hertz: 47, cents: 700 } }),
    hiss('F4', 0.9, { at: 0.05, attack: 0.05, slide: -14, gain: 5 }),
  ),
  'hyper-beam': action(
    ...['F3', 'C4', 'F4'].map((note) =>
      tone('sawtooth', note, 1.15, {
        hold: 0.55,
        gain: 0.3,
        cutoff: 2800,
        vibrato: { hertz: 17, cents: 45 },
      }),
    ),
    hiss('C6', 1.1, { hold: 0.45, slide: -14 }),
    thump('C4', 0.3),
  ),
  recover: action(
    ...phrase(bell, 0.085, 'F5 A5 C6 F6'),
    ...louder(0.35, phrase(flute, 0.45, 'F4+C5')),
  ),
  leer: action(
    tone('sine', 'F6', 0.25, { gain: 0.6 }),
    ...['E4', 'Bb4'].map((note) =>
      tone('sawtooth', note, 0.6, { hold: 0.2, slide: -3, gain: 0.35, cutoff: 1500 }),
    ),
  ),
  splash: action(hiss('F6', 0.22, { attack: 0.02, slide: -7 }), ...bubbles(0.11, 'C5 . G4 F5')),
  'hydro-pump': action(
    hiss('F6', 0.95, { attack: 0.02, hold: 0.35, slide: -17, gain: 3 }),
    ...louder(0.45, bubbles(0.08, 'F4 C5 G4 D5 A4 F4 C5 G4')),
    thump('A3', 0.25),
  ),
  protect: action(
    ...phrase(bell, 0.04, 'F5+C6 G6'),
    tone('sine', 'F4', 0.7, { attack: 0.05, hold: 0.2, vibrato: { hertz: 9, cents: 30 } }),
  ),
  toxic: action(
    ...bubbles(0.075, 'Bb3 E4 C4 G4 Bb3 F4 A3'),
    hiss('C7', 0.6, { attack: 0.15, gain: 0.5 }),
  ),
  'shadow-ball': action(
    ...['D4', 'E4'].map((note) =>
      tone('triangle', note, 0.8, { hold: 0.15, slide: -10, vibrato: { hertz: 7, cents: 110 } }),
    ),
    hiss('D5', 0.5, { slide: -17, gain: 3 }),
  ),
  refresh: action(
    ...later(0.05, phrase(mallet, 0.05, 'C6 D6 F6 G6 A6')),
    hiss('C7', 0.55, { attack: 0.15, slide: 10, gain: 0.9 }),
  ),
};
