// What a family writes its kit with. It is an entry of its own, so that it loads with the kit.
export type { Sound, SoundKit, Tone } from '../kit';
export { CHEERS } from './cheers';
export { bass, bell, chip, flute, hiss, mallet, pad, pluck, thump } from './instruments';
export { later, louder, pentatonic, phrase, pitchOf } from './notation';
