import { RANDOM_VECTORS } from '@breakroom/testing';
import { createRandom, nextInt, nextUint32 } from './random';

describe.each(RANDOM_VECTORS)('seed $seed', ({ seed, next, int366 }) => {
  it('gives the known outputs', () => {
    const random = createRandom(seed);
    expect(next.map(() => nextUint32(random))).toEqual(next);
  });

  it('gives the known bounded numbers', () => {
    const random = createRandom(seed);
    expect(int366.map(() => nextInt(random, 366))).toEqual(int366);
  });

  it('goes on from a copy of its state', () => {
    const random = createRandom(seed);
    nextUint32(random);
    expect(nextUint32(JSON.parse(JSON.stringify(random)))).toBe(next[1]);
  });
});

it.each(['', '0'.repeat(31), '0'.repeat(33), 'F'.repeat(32), `${'0'.repeat(32)}\n`])(
  'refuses the seed %j',
  (seed) => {
    expect(() => createRandom(seed)).toThrow('32 lower-case hex digits');
  },
);
