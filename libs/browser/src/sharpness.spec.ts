import { Sharpness } from './sharpness';

const SLOW = Array(6).fill(20);

it.each([
  ['slow frames', 3, SLOW, 0.5],
  ['slow frames', 1.25, SLOW, 0.8],
  ['slow frames', 1, SLOW, 1],
  ['quick frames on a slow display', 3, Array(60).fill(4), 1],
  ['passing hitches', 3, Array(20).fill([90, 90, 4, 4, 4]).flat(), 1],
])('after %s at a pixel ratio of %d', (_, devicePixelRatio, workTimes, share) => {
  jest.useFakeTimers({ doNotFake: ['performance'] });
  Object.assign(window, { devicePixelRatio });
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const sharpness = new Sharpness();
  const shares: number[] = [];
  sharpness.share$.subscribe((each) => shares.push(each));
  for (const ms of workTimes) {
    sharpness.timeFrame();
    now += ms;
    jest.runAllTimers();
    now += 33;
  }
  expect(shares.at(-1)).toBe(share);
});
