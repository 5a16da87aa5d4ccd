import { PROPERTY_RUNS, rowsOf } from '@breakroom/testing';
import fc from 'fast-check';
import { DIRECTIONS } from './board';
import { canMove, mergeTiles, slideBoard } from './utils';

const BLANK = '0 0 0 0';
const withTopRow = (row: string) => rowsOf([row, BLANK, BLANK, BLANK].join(' / '));
const withLeftColumn = (column: string) => transposed(withTopRow(column));
const transposed = (board: number[][]) => board.map((_, x) => board.map((row) => row[x]!));
const mirrored = (board: number[][]) => board.map((row) => [...row].reverse());
const total = (board: number[][]) => board.flat().reduce((sum, value) => sum + value);

const fourOf = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 4, maxLength: 4 });
const boards = fc.oneof(
  fourOf(fourOf(fc.constantFrom(0, 0, 2, 2, 4, 8, 65536))),
  fourOf(fourOf(fc.constantFrom(2, 4, 8, 16, 32, 64, 128, 256))),
);

describe('slideBoard', () => {
  it.each([
    ['left', '2 2 4 0', '4 4 0 0'],
    ['left', '2 2 2 2', '4 4 0 0'],
    ['left', '4 4 4 4', '8 8 0 0'],
    ['left', '2 2 2 0', '4 2 0 0'],
    ['left', '4 2 2 0', '4 4 0 0'],
    ['left', '2 0 0 2', '4 0 0 0'],
    ['right', '0 4 2 2', '0 0 4 4'],
    ['right', '2 2 2 2', '0 0 4 4'],
    ['right', '4 4 4 4', '0 0 8 8'],
    ['right', '2 2 2 0', '0 0 2 4'],
  ] as const)('%s turns the row %s into %s', (direction, before, after) => {
    expect(slideBoard(withTopRow(before), direction)).toEqual(withTopRow(after));
  });

  it.each([
    ['up', '2 2 0 0', '4 0 0 0'],
    ['down', '0 0 2 2', '0 0 0 4'],
  ] as const)('%s turns the column %s into %s', (direction, before, after) => {
    expect(slideBoard(withLeftColumn(before), direction)).toEqual(withLeftColumn(after));
  });

  it('leaves its argument alone, and adds no tile', () => {
    const property = fc.property(boards, fc.constantFrom(...DIRECTIONS), (board, direction) => {
      const before = board.map((row) => [...row]);
      expect(total(slideBoard(board, direction))).toBe(total(before));
      expect(board).toEqual(before);
    });
    fc.assert(property, PROPERTY_RUNS);
  });

  it('does in every direction what mergeTiles does to the left', () => {
    const left = (board: number[][]) => board.map((row) => mergeTiles(row).row);
    const right = (board: number[][]) => mirrored(left(mirrored(board)));
    const property = fc.property(boards, (board) => {
      expect(slideBoard(board, 'left')).toEqual(left(board));
      expect(slideBoard(board, 'right')).toEqual(right(board));
      expect(slideBoard(board, 'up')).toEqual(transposed(left(transposed(board))));
      expect(slideBoard(board, 'down')).toEqual(transposed(right(transposed(board))));
    });
    fc.assert(property, PROPERTY_RUNS);
  });
});

it('slides a board of another size', () => {
  expect(slideBoard(rowsOf('2 0 4 / 2 8 4 / 2 0 0'), 'down')).toEqual(
    rowsOf('0 0 0 / 2 0 0 / 4 8 8'),
  );
  expect(canMove(rowsOf('2 4 2 / 4 2 4 / 2 4 2'))).toBe(false);
});

describe('mergeTiles', () => {
  it.each([
    [[2, 2, 0, 0], [4, 0, 0, 0], 4],
    [[2, 2, 4, 4], [4, 8, 0, 0], 12],
    [[4, 2, 2, 0], [4, 4, 0, 0], 4],
    [[0, 2, 4, 2], [2, 4, 2, 0], 0],
  ])('turns %j into %j for %i points', (before, row, score) => {
    expect(mergeTiles(Object.freeze(before))).toEqual({ row, score });
  });
});

describe('canMove', () => {
  it.each([
    ['2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 8 8', true],
    ['2 4 2 4 / 4 2 4 2 / 2 4 2 8 / 4 2 4 8', true],
    ['2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 0', true],
    ['2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2', false],
  ])('on %s is %s', (board, expected) => {
    expect(canMove(rowsOf(board))).toBe(expected);
  });

  it('is true exactly when some slide changes the board', () => {
    const property = fc.property(boards, (board) => {
      const changes = DIRECTIONS.some((to) => String(slideBoard(board, to)) !== String(board));
      expect(canMove(board)).toBe(changes);
    });
    fc.assert(property, PROPERTY_RUNS);
  });
});
