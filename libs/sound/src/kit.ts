/** One oscillator or one hiss, which swells and dies away. Times are in seconds. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** A MIDI note number. For noise it is the middle of the band. */
  readonly pitch: number;
  readonly length: number;
  readonly at?: number;
  readonly gain?: number;
  /** How long it takes to swell. */
  readonly attack?: number;
  /** How long it then stays at full strength. */
  readonly hold?: number;
  /** How many semitones it slides over its length. */
  readonly slide?: number;
  /** Multiplies the frequency, which makes it an overtone of its pitch. */
  readonly overtone?: number;
  /** Muffles what lies above this many hertz. */
  readonly cutoff?: number;
  readonly vibrato?: { readonly hertz: number; readonly cents: number };
}

/** How loud a sound is, and what it gives way to: routine, something done, or a turning point. */
export type Group = 'tick' | 'action' | 'moment';

export interface Sound {
  readonly group: Group;
  readonly tones: readonly Tone[];
  /** For a sound that climbs: how many semitones up each step is. */
  readonly scale?: readonly number[];
}

export interface Loop {
  readonly tones: readonly Tone[];
  readonly seconds: number;
}

/** All that a family of games can be heard to do. */
export interface SoundKit<Name extends string = string> {
  readonly sounds: Readonly<Record<Name, Sound>>;
  readonly music: Loop;
}

/** Asks for one of the kit's sounds. */
export interface Cue<Name extends string = string> {
  readonly sound: Name;
  /** A step of the sound's scale. Past the top, it goes round the highest octave. */
  readonly step?: number;
  /** In seconds. */
  readonly delay?: number;
  /** Milliseconds on and off in turn, for a phone. */
  readonly vibration?: readonly number[];
}
