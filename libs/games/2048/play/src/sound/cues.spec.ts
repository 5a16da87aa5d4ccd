import { pitchClassesOf } from '@breakroom/testing';
import { sceneAfter } from '../../test/scenes';
import { cuesOfMove } from './cues';
import { KIT } from './kit';

const EMPTY_ROWS = '0 0 0 0 / 0 0 0 0';

it.each([
  ['a plain slide', `0 0 0 2 / 0 0 0 0 / ${EMPTY_ROWS}`, ['slide']],
  ['the largest of two merges', `2 2 8 8 / 0 0 0 0 / ${EMPTY_ROWS}`, ['slide', 'merge 2']],
  ['a new best tile', `64 64 0 0 / 0 0 0 0 / ${EMPTY_ROWS}`, ['slide', 'merge 5', 'best-tile']],
  [
    'two of them at once',
    `64 64 0 0 / 64 64 0 0 / ${EMPTY_ROWS}`,
    ['slide', 'merge 5', 'best-tile'],
  ],
  ['a second of the best tile', `64 64 0 0 / 128 0 0 0 / ${EMPTY_ROWS}`, ['slide', 'merge 5']],
  ['the win', `1024 1024 0 0 / 0 0 0 0 / ${EMPTY_ROWS}`, ['slide', 'merge 9', 'win']],
  ['the end', '0 8 16 8 / 16 32 64 32 / 8 16 8 16 / 16 8 16 8', ['slide', 'end']],
])('sounds %s', (_, board, expected) => {
  const cues = cuesOfMove(sceneAfter(board, ['left']));
  expect(cues.map(({ sound, step }) => [sound, step].join(' ').trim())).toEqual(expected);
});

it('keeps the effects and the music in C major', () => {
  expect(pitchClassesOf(KIT)).toBe('C D E F G A B');
});
