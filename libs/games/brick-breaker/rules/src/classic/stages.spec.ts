import { bricksOf, speedOf } from './stages';

const STAGES = Array.from({ length: 40 }, (_, index) => index + 1);
const typesIn = (stage: number) => bricksOf(stage).flatMap((brick) => brick?.type ?? []);
const kindsIn = (stage: number) => [...new Set(typesIn(stage))].sort();

it('brings in the brick types one stage at a time, on a full grid', () => {
  expect([1, 2, 3].map(kindsIn)).toEqual([
    ['normal'],
    ['hard', 'normal'],
    ['hard', 'normal', 'special'],
  ]);
  expect([1, 2, 3].map((stage) => typesIn(stage).length)).toEqual([50, 50, 50]);
});

it('has all three types on the 10 × 5 grid from then on', () => {
  expect(
    STAGES.slice(3).filter((stage) => kindsIn(stage).length !== 3 || bricksOf(stage).length !== 50),
  ).toEqual([]);
});

it('has twelve layouts before one comes back', () => {
  expect(new Set(STAGES.slice(0, 12).map((stage) => JSON.stringify(bricksOf(stage)))).size).toBe(
    12,
  );
});

it('raises the hard share with every stage, up to half', () => {
  const shares = STAGES.map(
    (stage) => typesIn(stage).filter((type) => type === 'hard').length / typesIn(stage).length,
  );
  expect(shares.slice(0, 12)).toEqual([...new Set(shares)].sort((a, b) => a - b));
  expect(new Set(shares.slice(11))).toEqual(new Set([0.5]));
});

it('speeds up by 0.5 a stage, from 5 to 10', () => {
  expect([1, 2, 3, 10, 11, 12, 40].map(speedOf)).toEqual([5, 5.5, 6, 9.5, 10, 10, 10]);
});
