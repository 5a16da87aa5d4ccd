import { DIRECTIONS, canMove, slideBoard } from '@breakroom/2048/rules';
import { PROPERTY_RUNS, rowsOf } from '@breakroom/testing';
import fc from 'fast-check';
import { pack, slidePacked } from './packed-board';
import { suggestMove } from './search';

const fourOf = <Value>(item: fc.Arbitrary<Value>) => fc.array(item, { minLength: 4, maxLength: 4 });
const boardsUpTo = (rank: number) =>
  fourOf(fourOf(fc.oneof(fc.nat(3), fc.nat(rank)).map((exponent) => exponent && 2 ** exponent)));

it('slides a packed board as slideBoard slides the real one', () => {
  const property = fc.property(boardsUpTo(15), fc.constantFrom(...DIRECTIONS), (board, way) => {
    expect(slidePacked(pack(board), way)).toEqual(pack(slideBoard(board, way)));
  });
  fc.assert(property, { ...PROPERTY_RUNS, numRuns: 3000 });
});

it('suggests a legal move whenever there is one, even past the largest packed tile', () => {
  const property = fc.property(boardsUpTo(17), (board) => {
    const way = suggestMove(board);
    expect(way !== undefined && slideBoard(board, way).join() !== board.join()).toBe(
      canMove(board),
    );
  });
  fc.assert(property, PROPERTY_RUNS);
});

it('takes the only move that keeps the game alive', () => {
  expect(suggestMove(rowsOf('0 8 16 32 / 64 128 256 512 / 128 16 32 64 / 16 256 512 1024'))).toBe(
    'up',
  );
});

it('has nothing to suggest at the end', () => {
  expect(suggestMove(rowsOf('2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2'))).toBeUndefined();
});
