import { bass, flute, louder, phrase, pluck, type SoundKit } from '@breakroom/sound/compose';

const BEAT = 0.44;

// A waltz: a verse, its answer, and a middle that leads back.
const TUNE = `
  A4 - C5  | F5 - E5 | D5 - F5  | C5 - .  | Bb4 - D5 | C5 A4 F4 | G4 - A4 | G4 - .
  A4 - C5  | F5 - G5 | F5 - D5  | C5 - .  | D5 C5 Bb4 | G4 - E4 | F4 - -  | . . .
  . D5 E5  | F5 - A4 | Bb4 - D5 | A4 - .  | . Bb4 C5 | D5 - G4  | E5 - D5 | C5 - .`;
const HARMONY = 'F F Bb F Gm F C C | F F Bb F Gm C F F | Dm Dm Bb F Gm Gm C C';
const CHORDS: Readonly<Record<string, { root: string; notes: string }>> = {
  F: { root: 'F2', notes: 'A3+C4' },
  Bb: { root: 'Bb2', notes: 'Bb3+D4' },
  C: { root: 'C3', notes: 'G3+E4' },
  Dm: { root: 'D3', notes: 'A3+F4' },
  Gm: { root: 'G2', notes: 'Bb3+D4' },
};
const bars = HARMONY.split(' ').flatMap((name) => CHORDS[name] ?? []);

export const MUSIC: SoundKit['music'] = {
  seconds: bars.length * 3 * BEAT,
  tones: [
    ...louder(0.55, phrase(flute, BEAT, TUNE)),
    ...louder(0.6, phrase(bass, BEAT, bars.map(({ root }) => `${root} . .`).join(' '))),
    ...louder(0.3, phrase(pluck, BEAT, bars.map(({ notes }) => `. ${notes} ${notes}`).join(' '))),
  ],
};
