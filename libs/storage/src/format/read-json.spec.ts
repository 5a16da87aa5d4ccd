import { readJson } from './read-json';

const scores = [{ name: '홍길동 "}]\\ 😀', score: 12.5, note: null, flag: true }, { score: -1 }];
const text = JSON.stringify({ version: 1, scores }, null, 2);

describe.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file in %s', (_, whole) => {
  it.each([
    ['cut', (at: number) => whole.subarray(0, at)],
    ['NUL-filled', (at: number) => Buffer.from(whole).fill(0, at)],
  ])('is damaged when it is %s from any byte', (_, damage) => {
    // Half of a BOM could be anything.
    const places = [...whole.keys()].filter((at) => at !== 1);
    expect(places.filter((at) => readJson(damage(at)).kind !== 'damaged')).toEqual([]);
  });

  it('is damaged when it has a hole of NULs', () => {
    expect(readJson(Buffer.from(whole).fill(0, 20, 60)).kind).toBe('damaged');
  });
});
