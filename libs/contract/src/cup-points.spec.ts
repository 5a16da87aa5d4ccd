import { pointsToGain } from './cup-points';

const cup = {
  id: 'c',
  title: 'c',
  games: ['a', 'b'],
  from: '2030-03-04',
  to: '2030-03-11',
  bestDays: 2,
  weekends: false,
  final: false,
};
const played = (...points: number[]) =>
  points.map((points, n) => ({ game: 'a', day: `2030-03-0${4 + n}`, points }));

it.each([
  ['everything, at the start', [], '2030-03-04', 200],
  ['nothing where the one try has been used', played(60), '2030-03-04', 100],
  ['what replaces the worst day that counts', played(90, 70), '2030-03-06', 130],
  ['nothing in a mode that is at its best', played(100, 100, 20), '2030-03-06', 100],
  ['nothing on a Saturday', [], '2030-03-09', 0],
])('a day can add %s', (_, days, today, points) => {
  expect(pointsToGain(cup, days, today)).toBe(points);
});
