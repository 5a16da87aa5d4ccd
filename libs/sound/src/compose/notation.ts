import type { Tone } from '../kit';

/** Gives the tones of one note, starting at once. A struck instrument takes no heed of `length`. */
export type Instrument = (pitch: number, length: number) => Tone[];

const LETTERS = 'C D EF G A B';

/** The MIDI number of a note such as `C4`, `F#3` or `Bb5`. */
export function pitchOf(note: string): number {
  const [, letter, sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`"${note}" is not a note.`);
  const shift = sign === '#' ? 1 : sign === 'b' ? -1 : 0;
  return 12 * (Number(octave) + 1) + LETTERS.indexOf(letter) + shift;
}

/**
 * Each word takes one `beat` of seconds: a note, a chord such as `C4+E4`, `-` to hold what went
 * before, or `.` to rest. A `|` marks a bar for the reader, and takes no time.
 */
export function phrase(instrument: Instrument, beat: number, notes: string): Tone[] {
  const words = notes.split(/[\s|]+/).filter(Boolean);
  return words.flatMap((word, index) => {
    if (word === '.' || word === '-') return [];
    let beats = 1;
    while (words[index + beats] === '-') beats++;
    const chord = word.split('+').flatMap((note) => instrument(pitchOf(note), beats * beat));
    return later(index * beat, chord);
  });
}

export function later(seconds: number, tones: readonly Tone[]): Tone[] {
  return tones.map((tone) => ({ ...tone, at: (tone.at ?? 0) + seconds }));
}

export function louder(factor: number, tones: readonly Tone[]): Tone[] {
  return tones.map((tone) => ({ ...tone, gain: (tone.gain ?? 1) * factor }));
}

/** Semitones above the key note. Any of these notes sound well together, in any order. */
export function pentatonic(mode: 'major' | 'minor', steps: number): number[] {
  const octave = mode === 'major' ? [0, 2, 4, 7, 9] : [0, 3, 5, 7, 10];
  return Array.from(
    { length: steps },
    (_, step) => 12 * Math.floor(step / 5) + (octave[step % 5] ?? 0),
  );
}
