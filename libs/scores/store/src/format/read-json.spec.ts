import { readJson } from './read-json';

const scores = [{ name: '홍길동 "}]\\ 😀', score: 12.5, note: null, flag: true }, { score: -1 }];
const whole = Buffer.from(JSON.stringify({ version: 1, scores }, null, 2));

it.each([
  ['cut', (at: number) => whole.subarray(0, at)],
  ['NUL-filled', (at: number) => Buffer.from(whole).fill(0, at)],
])('knows a file that is %s from any byte for damaged', (_, damage) => {
  expect([...whole.keys()].filter((at) => readJson(damage(at)).kind !== 'damaged')).toEqual([]);
});
