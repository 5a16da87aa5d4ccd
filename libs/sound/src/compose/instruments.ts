import type { Tone } from '../kit';
import { pitchOf, type Instrument } from './notation';

/** A wooden bar. */
export const mallet: Instrument = (pitch) => [
  { wave: 'sine', pitch, length: 0.42 },
  { wave: 'sine', pitch, overtone: 4, length: 0.09, gain: 0.25 },
];

export const bell: Instrument = (pitch) => [
  { wave: 'sine', pitch, length: 0.6 },
  { wave: 'sine', pitch, overtone: 2, length: 0.35, gain: 0.3 },
  { wave: 'sine', pitch, overtone: 3.02, length: 0.16, gain: 0.14 },
];

export const pluck: Instrument = (pitch) => [
  { wave: 'triangle', pitch, length: 0.3 },
  { wave: 'sawtooth', pitch, length: 0.1, gain: 0.3, cutoff: 2200 },
];

/** The voice of an old arcade machine, with its edge taken off. */
export const chip: Instrument = (pitch, length) => [
  { wave: 'square', pitch, length: length + 0.08, hold: length * 0.4, gain: 0.5, cutoff: 2600 },
];

export const flute: Instrument = (pitch, length) => [
  {
    wave: 'triangle',
    pitch,
    length: length + 0.16,
    attack: 0.03,
    hold: length * 0.6,
    cutoff: 2400,
    vibrato: { hertz: 5, cents: 9 },
  },
];

export const bass: Instrument = (pitch, length) => [
  { wave: 'triangle', pitch, length: length + 0.1, attack: 0.01, hold: length * 0.4 },
];

/** A slow, soft chord tone. */
export const pad: Instrument = (pitch, length) => [
  {
    wave: 'triangle',
    pitch,
    length: length * 1.5,
    attack: length * 0.25,
    hold: length * 0.55,
    cutoff: 1100,
  },
];

/** A blow: a note that drops an octave and more. */
export function thump(note: string, length: number, gain = 1): Tone {
  return { wave: 'triangle', pitch: pitchOf(note), slide: -15, length, gain };
}

/** Noise around a note: air, water or a crack. */
export function hiss(note: string, length: number, shape: Partial<Tone> = {}): Tone {
  return { wave: 'noise', pitch: pitchOf(note), length, ...shape };
}
