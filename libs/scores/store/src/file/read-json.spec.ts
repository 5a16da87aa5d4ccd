import { readJson } from './read-json';

it('knows a file that is cut at any byte for damaged', () => {
  const scores = [{ name: '홍길동 "}]\\ 😀', score: 12.5, note: null, flag: true }, { score: -1 }];
  const whole = Buffer.from(JSON.stringify({ version: 1, scores }, null, 2));

  const notDamaged = [...whole.keys()].filter(
    (length) => readJson(whole.subarray(0, length)).kind !== 'damaged',
  );
  expect(notDamaged).toEqual([]);
});
