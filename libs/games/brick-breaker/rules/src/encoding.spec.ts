import { UNREADABLE } from '@breakroom/engine';
import { PROPERTY_RUNS } from '@breakroom/testing';
import fc from 'fast-check';
import { clampPaddle } from './classic/field';
import { brickBreakerRules } from './classic/rules';
import * as log from './encoding';
import { paddleXOf, tickInput } from './tick-input';

const { encode, decode } = brickBreakerRules;
const MINUTE = 3600;
const bytesOf = (text: string) => Buffer.from(text, 'base64');
const isReadable = (text: string) => ![...decode(text)].includes(UNREADABLE);

/** Glides, holds and jumps, as keys, fingers and mice make them. */
const runs = fc
  .array(
    fc.record({
      move: fc.oneof(fc.integer({ min: -26, max: 26 }), fc.integer({ min: -700, max: 700 })),
      count: fc.oneof(
        { arbitrary: fc.integer({ min: 1, max: 6 }), weight: 20 },
        fc.integer({ min: 4090, max: 4200 }),
      ),
      isLaunch: fc.boolean(),
    }),
    { maxLength: 30 },
  )
  .map((gestures) => {
    let x = 400;
    return gestures.flatMap(({ move, count, isLaunch }) =>
      Array.from({ length: count }, (_, tick) =>
        tickInput((x = clampPaddle(x + move)), isLaunch && tick === 0),
      ),
    );
  });

it('writes the example in the docs', () => {
  const inputs = [
    tickInput(408),
    tickInput(408, true),
    ...Array(100).fill(tickInput(408)),
    tickInput(50),
  ];
  expect(encode(inputs)).toBe('vBnCBkEAAAAA');
});

it('reads back what it wrote, which is canonical base64', () => {
  const property = fc.property(runs, (inputs) => {
    const text = encode(inputs);
    expect([...decode(text)].join()).toBe(inputs.join());
    expect(bytesOf(text).toString('base64')).toBe(text);
  });
  fc.assert(property, PROPERTY_RUNS);
});

it('cannot read a text that is cut anywhere', () => {
  const property = fc.property(runs, fc.nat(), (inputs, cut) => {
    const text = encode(inputs);
    expect(isReadable(text.slice(0, cut % text.length))).toBe(false);
  });
  fc.assert(property, PROPERTY_RUNS);
});

it('turns arbitrary bytes into paddles on the field, or stops at the first nonsense', () => {
  const texts = fc.oneof(
    fc.uint8Array({ maxLength: 60 }).map((bytes) => Buffer.from(bytes).toString('base64')),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(texts, (text) => {
    const read = [...decode(text)];
    const inputs = read.at(-1) === UNREADABLE ? read.slice(0, -1) : read;
    expect(
      inputs.filter(
        (input) => input === UNREADABLE || paddleXOf(input) !== clampPaddle(paddleXOf(input)),
      ),
    ).toEqual([]);
  });
  fc.assert(property, { ...PROPERTY_RUNS, numRuns: 2000 });
});

it.each([
  ['no end', 'nnnn'],
  ['text after the end', 'nAnA'],
  ['a spare group', 'nAAAAAAA'],
  ['a repeat of nothing', 'CAAA'],
  ['a launch of nothing', 'BAAA'],
  ['an unused code', 'DAAA'],
  ['a jump off the field', 'O/AA'],
  ['a glide off the field', '/C//AAAA'],
])('cannot read %s', (_, text) => {
  expect(isReadable(text)).toBe(false);
});

it('takes 5.4 kB for a minute of the most restless mouse, and 3 bytes for a still one', () => {
  const restless = Array.from({ length: MINUTE }, (_, tick) => tickInput(tick % 2 ? 50 : 750));
  expect(bytesOf(encode(restless))).toHaveLength(5403);
  expect(bytesOf(encode(Array(MINUTE).fill(tickInput(400))))).toHaveLength(3);
});

it('writes the widest range that its jumps can name, and refuses a format that would be misread', () => {
  const upTo = (maxX: number) => ({ header: '', minX: 0, maxX, hasPicks: false });
  const jump = [tickInput(702, false)];
  expect([...log.decode(log.encode(jump, upTo(702)), upTo(702))]).toEqual(jump);
  for (const maxX of [704, 481]) expect(() => log.encode([], upTo(maxX))).toThrow(RangeError);
});
