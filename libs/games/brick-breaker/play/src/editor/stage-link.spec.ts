import { PROPERTY_RUNS } from '@breakroom/testing';
import fc from 'fast-check';
import VERSION_1 from '../../fixtures/editor-1.json';
import { EMPTY_WALL, cellsOf } from './stage';
import { stageCodeOf, readStageCode } from './stage-link';

const challenges = fc.record({
  wall: fc.stringMatching(/^[a-x][0a-x]{79}$/),
  score: fc.nat(999_999),
  title: fc.string({ unit: 'binary', maxLength: 20 }),
});
const { link } = VERSION_1;

it('opens a link of version 1, in which each letter keeps its brick and item', () => {
  const stage = readStageCode(link);
  expect(stage).toMatchObject({ title: '<b>커피</b> ☕', score: 4321 });
  const items = [undefined, 'split', 'wide', 'bomb', 'fire', 'laser', 'net', 'dare'];
  expect(cellsOf((stage as { wall: string }).wall).slice(0, 25)).toEqual([
    ...['normal', 'hard', 'special'].flatMap((type) => items.map((item) => ({ type, item }))),
    null,
  ]);
});

it('reads back any stage, from characters that need no escaping', () => {
  const longest = { wall: 'x'.repeat(80), score: 9_999_999, title: '벽'.repeat(40) };
  const property = fc.property(challenges, (challenge) => {
    expect(stageCodeOf(challenge)).toMatch(/^[\da-x.]+$/);
    expect(readStageCode(stageCodeOf(challenge))).toEqual(challenge);
  });
  fc.assert(property, { ...PROPERTY_RUNS, examples: [[longest]] });
});

it('says that a link is cut, wherever that was', () => {
  const faults = Array.from(link.slice(1), (_, end) => readStageCode(link.slice(0, end + 1)));
  expect(new Set(faults)).toEqual(new Set(['cut']));
});

it('opens no link in which one character is changed', () => {
  for (let at = 0; at < link.length; at++) {
    const changed = link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1);
    // Without one of its dots, it has too few parts.
    expect(readStageCode(changed)).toBe(link[at] === '.' ? 'cut' : 'altered');
  }
});

it.each([
  ['oversized', link + 'a'.repeat(100_000)],
  ['newer', '2.anything'],
  ['altered', `${link}a`],
  ['altered', stageCodeOf({ wall: EMPTY_WALL, score: 1, title: '' })],
  ['altered', stageCodeOf({ wall: 'a'.repeat(81), score: 1, title: '' })],
  ['altered', stageCodeOf({ wall: 'a'.repeat(80), score: 1, title: 'a'.repeat(41) })],
])('refuses a link as %s', (fault, fragment) => {
  expect(readStageCode(fragment)).toBe(fault);
});
