import type { Entry } from '@breakroom/contract';
import { Chase } from './chase';

const entry = (name: string, score: number) => ({ id: name, name, score }) as Entry;
const [ADA, BO, CY] = [entry('Ada', 300), entry('Bo', 200), entry('Cy', 100)];
const whole = (ownBest: number) =>
  new Chase({ entries: [ADA, BO, CY], leader: ADA, own: null }, ownBest);

it("names the next score above, counting a tie and the player's own best", () => {
  expect([0, 100, 101, 151, 301].map((score) => whole(150).nextAbove(score))).toEqual([
    CY,
    CY,
    { score: 150 },
    BO,
    undefined,
  ]);
});

it.each([
  [150, 0, 100, undefined],
  [150, 100, 101, { kind: 'rival', name: 'Cy' }],
  [0, 0, 250, { kind: 'rival', name: 'Bo' }],
  [150, 120, 250, { kind: 'best' }],
  [150, 120, 301, { kind: 'first' }],
  // Whoever holds first place has only their own best to take it from.
  [400, 250, 350, { kind: 'rival', name: 'Ada' }],
  [400, 350, 401, { kind: 'first' }],
  [150, 301, 500, undefined],
])('with a best of %i, going from %i to %i is %j', (ownBest, before, after, moment) => {
  expect(whole(ownBest).momentBetween(before, after)).toEqual(moment);
});

it('claims nothing past the rivals that it knows of, and asks for more', () => {
  const part = new Chase({ entries: [CY], leader: ADA, own: null }, 250);
  expect([part.nextAbove(101), part.isLeading(101), part.isRunningOut(101)]).toEqual([
    undefined,
    false,
    true,
  ]);
  expect(whole(0).isRunningOut(299)).toBe(false);
});

it('gives a lone player a best to beat, and no first place', () => {
  const alone = new Chase({ entries: [], leader: null, own: null }, 50);
  expect([alone.momentBetween(0, 51), alone.isLeading(51)]).toEqual([{ kind: 'best' }, false]);
});
