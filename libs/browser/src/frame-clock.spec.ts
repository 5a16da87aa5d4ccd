import { tween } from './frame-clock';

beforeEach(() => jest.useFakeTimers());

it('tweens once a frame, ends on its target, and then asks for no more frames', () => {
  const values: number[] = [];
  tween(100, 200, 160).subscribe((value) => values.push(value));

  jest.advanceTimersToNextFrame();
  expect(values).toHaveLength(1);
  jest.advanceTimersByTime(1000);
  expect(values).toHaveLength(10);
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(values.at(-1)).toBe(200);
  expect(jest.getTimerCount()).toBe(0);
});

it('cancels its frame when it is unsubscribed', () => {
  tween(0, 1, 160).subscribe().unsubscribe();
  expect(jest.getTimerCount()).toBe(0);
});
