import type { Judgement } from '@breakroom/2048/hint';
import { healthCurve } from './health-curve';
import { summarise } from './summary';

const costing = (cost: number): Judgement => ({
  played: 'left',
  best: cost ? 'up' : 'left',
  health: 1,
  cost,
});

it('counts the moves that matched or came close, and lists the three costliest', () => {
  const summary = summarise([0, 0.2, 0.01, 0.5, 0.011, 0, 0.3, 0].map(costing));
  expect(summary.counts).toEqual({ best: 3, close: 1, costly: 4 });
  expect(summary.accuracy).toBe(50);
  expect(summary.costliest.map(({ position }) => position)).toEqual([3, 6, 1]);
});

it('does not list a close move as costly', () => {
  expect(summarise([0, 0.005].map(costing))).toMatchObject({ accuracy: 100, costliest: [] });
});

it('does not round one slip in a thousand up to 100%', () => {
  expect(summarise([0.5, ...Array(999).fill(0)].map(costing)).accuracy).toBe(99);
});

it('keeps a one-move fall in the curve of a very long game', () => {
  const judgements = Array.from({ length: 200_000 }, (_, at) => costing(at === 50_001 ? 0.75 : 0));
  const curve = healthCurve(judgements, judgements.length);
  expect(curve.length).toBeLessThan(130);
  expect(curve.filter(({ y }) => y > 0)).toEqual([{ x: expect.closeTo(25), y: 75 }]);
});

it('draws a stopped review only as far as it got', () => {
  expect(healthCurve([0, 0, 0].map(costing), 5).map(({ x }) => x)).toEqual([0, 25, 50]);
});
