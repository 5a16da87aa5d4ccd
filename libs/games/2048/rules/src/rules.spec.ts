import { replay } from '@breakroom/engine';
import { PROPERTY_RUNS, RUNS_2048, SIZE_RUNS_2048, rowsOf, seeds } from '@breakroom/testing';
import fc from 'fast-check';
import { DIRECTIONS, type Direction } from './board';
import {
  rules2048,
  rules3x3,
  rules5x5,
  rulesOfMode,
  type Event2048,
  type State2048,
} from './rules';

const SEED = '0123456789abcdeffedcba9876543210';
const stateWith = (board: string) => ({ ...rules2048.start(SEED), cells: rowsOf(board).flat() });
const copyOf = (state: State2048): State2048 => JSON.parse(JSON.stringify(state));

function eventsOfStep(state: State2048, direction: Direction) {
  const events: Event2048[] = [];
  rules2048.step(state, direction, (event) => events.push(event));
  return events;
}

describe.each(RUNS_2048)('the known game $seed', (run) => {
  it('ends on its board and score', () => {
    expect(replay(rules2048, run)).toMatchObject({
      ok: true,
      state: { cells: run.board, score: run.score, hasWon: Math.max(...run.board) >= 2048 },
    });
  });

  it('takes no move after its end', () => {
    expect(replay(rules2048, { ...run, inputs: `${run.inputs}L` })).toEqual({
      ok: false,
      fault: 'after-end',
      index: run.inputs.length,
    });
  });
});

it.each(SIZE_RUNS_2048)('plays the known $game run $seed to its score', (run) => {
  const rules = [rules3x3, rules5x5].find(({ id }) => id === run.game)!;
  expect(replay(rules, run)).toMatchObject({ ok: true, state: { score: run.score } });
});

it.each([
  ['64 64 0 / 0 0 0 / 0 0 0', rules3x3, false],
  ['128 128 0 / 0 0 0 / 0 0 0', rules3x3, true],
  [`512 512 0 0 0${' / 0 0 0 0 0'.repeat(4)}`, rules5x5, false],
  [`1024 1024 0 0 0${' / 0 0 0 0 0'.repeat(4)}`, rules5x5, true],
])('wins each size at its own tile: %s', (board, rules, hasWon) => {
  const state = stateWith(board);
  rules.step(state, 'left');
  expect(state.hasWon).toBe(hasWon);
});

it('reports slides and merges from the wall outwards, then the new tile', () => {
  const state = stateWith('0 2 2 4 / 8 0 0 0 / 0 0 0 0 / 0 0 0 0');
  expect(eventsOfStep(state, 'left')).toEqual([
    { type: 'slide', from: 1, to: 0 },
    { type: 'merge', from: 2, to: 0, value: 4 },
    { type: 'slide', from: 3, to: 1 },
    expect.objectContaining({ type: 'spawn' }),
  ]);
});

it('can win and end on one move', () => {
  const state = stateWith('1024 1024 8 16 / 4 16 32 64 / 8 32 64 128 / 16 64 128 256');
  expect(eventsOfStep(state, 'left')).toContainEqual({ type: 'win' });
  expect(rules2048.isOver(state)).toBe(true);
});

it('wins once a game', () => {
  const state = stateWith('1024 1024 0 0 / 0 0 0 1024 / 0 0 1024 8 / 16 32 64 128');
  expect(eventsOfStep(state, 'left')).toContainEqual({ type: 'win' });
  const second = eventsOfStep(state, 'up');
  expect(second).toContainEqual(expect.objectContaining({ type: 'merge', value: 2048 }));
  expect(second).not.toContainEqual({ type: 'win' });
});

it('does not win by 2048 points of smaller merges', () => {
  const state = stateWith('512 512 512 512 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0');
  expect(eventsOfStep(state, 'left')).not.toContainEqual({ type: 'win' });
});

it('ends at 200,000 moves', () => {
  const state = { ...stateWith('0 0 0 2 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0'), moves: 199_999 };
  expect(rules2048.isOver(state)).toBe(false);
  rules2048.step(state, 'left');
  expect(rules2048.isOver(state)).toBe(true);
});

it.each(['l', 'X', ' ', '😀'])('cannot read %j as a move', (inputs) => {
  expect(replay(rules2048, { seed: SEED, inputs })).toMatchObject({ fault: 'unreadable' });
});

describe('in any game', () => {
  const presses = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 300, size: 'max' });

  function play(seed: string, directions: Direction[]) {
    const events: Event2048[] = [];
    const record = (event: Event2048) => events.push(event);
    const state = rules2048.start(seed, record);
    const moves = directions.filter((direction) => rules2048.step(state, direction, record));
    return { state, moves, spawns: events.filter((event) => event.type === 'spawn') };
  }

  it('the score follows from the tiles and the spawned fours', () => {
    const property = fc.property(seeds, presses, (seed, directions) => {
      const { state, spawns } = play(seed, directions);
      const worth = state.cells.reduce((sum, v) => sum + (v && v * (Math.log2(v) - 1)), 0);
      expect(state.score).toBe(worth - 4 * spawns.filter(({ value }) => value === 4).length);
    });
    fc.assert(property, PROPERTY_RUNS);
  });

  it('two tiles start it, each move adds one, and no value is lost', () => {
    const property = fc.property(seeds, presses, (seed, directions) => {
      const { state, moves, spawns } = play(seed, directions);
      expect(spawns).toHaveLength(2 + moves.length);
      expect(state.cells.reduce((sum, value) => sum + value)).toBe(
        spawns.reduce((sum, { value }) => sum + value, 0),
      );
    });
    fc.assert(property, PROPERTY_RUNS);
  });

  it('a move that changes nothing leaves the generator alone too', () => {
    const property = fc.property(seeds, presses, (seed, directions) => {
      const { state } = play(seed, directions);
      const refusals = DIRECTIONS.map((direction) => ({ direction, copy: copyOf(state) }))
        .filter(({ direction, copy }) => !rules2048.step(copy, direction))
        .map(({ copy }) => copy);
      expect(refusals).toEqual(refusals.map(() => state));
      expect(rules2048.isOver(state)).toBe(refusals.length === DIRECTIONS.length);
    });
    fc.assert(property, PROPERTY_RUNS);
  });

  it('the encoded moves replay to the same state', () => {
    const property = fc.property(seeds, presses, (seed, directions) => {
      const { state, moves } = play(seed, directions);
      const inputs = rules2048.encode(moves);
      expect(replay(rules2048, { seed, inputs })).toEqual({ ok: true, state });
    });
    fc.assert(property, PROPERTY_RUNS);
  });
});

it('finds the rules of a size, and takes no other in place of an unknown size or version', () => {
  expect(['2048-3x3', '2048', '2048-5x5'].map((id) => rulesOfMode(id, 1).size)).toEqual([3, 4, 5]);
  expect(() => rulesOfMode('2048-6x6')).toThrow('no such rules for 2048-6x6');
  expect(() => rulesOfMode('2048', 2)).toThrow('no such rules for 2048');
});
