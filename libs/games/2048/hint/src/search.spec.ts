import { DIRECTIONS, canMove, slideBoard } from '@breakroom/2048/rules';
import { PROPERTY_RUNS, rowsOf } from '@breakroom/testing';
import fc from 'fast-check';
import { Bitboard } from './bitboard';
import { PackedBoard } from './packed-board';
import { suggestMove } from './search';

describe.each([3, 4, 5])('at size %i', (size) => {
  const lineOf = <Value>(item: fc.Arbitrary<Value>) =>
    fc.array(item, { minLength: size, maxLength: size });
  const boardsUpTo = (rank: number) =>
    lineOf(lineOf(fc.oneof(fc.nat(3), fc.nat(rank)).map((exponent) => exponent && 2 ** exponent)));

  it('slides a packed board as slideBoard slides the real one', () => {
    const property = fc.property(boardsUpTo(15), fc.constantFrom(...DIRECTIONS), (board, way) => {
      const expected = slideBoard(board, way);
      const slid = new PackedBoard(size);
      const hasMoved = PackedBoard.from(board).slideInto(slid, way);
      const { rows, columns } = PackedBoard.from(expected);

      expect(hasMoved).toBe(expected.join() !== board.join());
      expect(hasMoved && [slid.rows, slid.columns]).toEqual(hasMoved && [rows, columns]);
    });
    fc.assert(property, { ...PROPERTY_RUNS, numRuns: 1000 });
  });

  it('suggests a legal move whenever there is one, even past the largest packed tile', () => {
    const property = fc.property(boardsUpTo(18), (board) => {
      const way = suggestMove(board);
      expect(way !== undefined && slideBoard(board, way).join() !== board.join()).toBe(
        canMove(board),
      );
    });
    fc.assert(property, { ...PROPERTY_RUNS, numRuns: 40 });
  });
});

it('slides, counts and appraises a bitboard as it does a packed board', () => {
  const tile = fc.oneof(fc.nat(2), fc.nat(15)).map((exponent) => exponent && 2 ** exponent);
  const row = fc.tuple(tile, tile, tile, tile);
  const property = fc.property(fc.tuple(row, row, row, row), (board) => {
    const [bits, packed] = [Bitboard.from(board), PackedBoard.from(board)];
    expect([bits.countGaps(), bits.appraise(), bits.appraiseBestMove(-1e9)]).toEqual([
      packed.countGaps(),
      packed.appraise(),
      packed.appraiseBestMove(-1e9),
    ]);
    for (const way of DIRECTIONS) {
      const expected = slideBoard(board, way);
      const slid = new Bitboard();
      expect(bits.slideInto(slid, way)).toBe(expected.join() !== board.join());
      expect(slid).toEqual(Bitboard.from(expected));
    }
  });
  fc.assert(property, { ...PROPERTY_RUNS, numRuns: 500 });
});

it('takes the only move that keeps the game alive', () => {
  expect(suggestMove(rowsOf('0 8 16 32 / 64 128 256 512 / 128 16 32 64 / 16 256 512 1024'))).toBe(
    'up',
  );
});

it('has nothing to suggest at the end', () => {
  expect(suggestMove(rowsOf('2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2'))).toBeUndefined();
});
