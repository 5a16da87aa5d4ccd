import { phrase, pitchOf } from './notation';

it('reads notes, chords, holds, rests and bar lines', () => {
  const tones = phrase(
    (pitch, length) => [{ wave: 'sine', pitch, length }],
    0.5,
    'A4 - | . C4+Bb4',
  );
  expect(tones.map(({ pitch, at, length }) => [pitch, at, length])).toEqual([
    [69, 0, 1],
    [60, 1.5, 0.5],
    [70, 1.5, 0.5],
  ]);
});

it('names a note that it cannot read', () => {
  expect(() => pitchOf('H4')).toThrow('"H4" is not a note.');
});
