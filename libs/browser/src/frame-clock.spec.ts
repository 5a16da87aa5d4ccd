import { from } from 'rxjs';
import { fixedSteps, tween } from './frame-clock';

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

function stepsOver(frameTimes: number[]) {
  let total = 0;
  from(frameTimes)
    .pipe(fixedSteps(60))
    .subscribe(({ count }) => (total += count));
  return total;
}

it.each([30, 60, 120, 144, 240])('makes 600 steps of ten seconds at %i Hz', (hertz) => {
  const frameTimes = Array.from({ length: hertz * 10 }, (_, frame) => ((frame + 1) * 1000) / hertz);
  expect(Math.abs(stepsOver(frameTimes) - 600)).toBeLessThanOrEqual(1);
});

it('does not catch up on a stall', () => {
  expect(stepsOver([30_000])).toBe(6);
});
