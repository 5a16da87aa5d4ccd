import { PROPERTY_RUNS, seeds } from '@breakroom/testing';
import fc from 'fast-check';
import { sceneAfter } from '../test/scenes';

it('slides both tiles of a merge under the new one', () => {
  expect(sceneAfter('0 2 0 2 / 0 0 0 0 / 0 0 0 0 / 8 0 0 0', ['left'])).toMatchObject({
    gain: 4,
    tiles: [
      { id: 1, value: 2, position: 0, isAbsorbed: true },
      { id: 2, value: 2, position: 0, isAbsorbed: true },
      { id: 3, value: 8, position: 12, isAbsorbed: false },
      { id: 4, value: 4, position: 0, isMerging: true },
      { id: 5, isNew: true },
    ],
  });
});

it('shows exactly the tiles of the board after any moves, oldest first', () => {
  const moves = fc.array(fc.constantFrom('left', 'right', 'up', 'down'), {
    maxLength: 80,
    size: 'max',
  });
  const property = fc.property(seeds, moves, (seed, directions) => {
    const { cells, tiles } = sceneAfter('0 2 0 2 / 0 0 0 0 / 0 0 0 0 / 8 0 0 0', directions, seed);
    const shown = cells.map((_, cell) =>
      tiles.filter((tile) => tile.position === cell && !tile.isAbsorbed).map(({ value }) => value),
    );
    const ids = tiles.map(({ id }) => id);

    expect(shown).toEqual(cells.map((value) => (value ? [value] : [])));
    expect(ids).toEqual([...new Set(ids)].sort((a, b) => a - b));
  });
  fc.assert(property, PROPERTY_RUNS);
});
