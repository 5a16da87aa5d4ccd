import { TestBed } from '@angular/core/testing';
import { keptTexts } from '@breakroom/testing';
import * as z from 'zod/mini';
import { Saves } from './saves';

const KEY = 'breakroom:count';

function open() {
  const saves = TestBed.inject(Saves);
  const slot = saves.slot('count', { version: 1, schema: z.object({ count: z.int() }) });
  const troubles: string[] = [];
  saves.troubles$.subscribe((trouble) => troubles.push(trouble));
  return { saves, slot, troubles };
}

const breakStorage = (method: 'getItem' | 'setItem') =>
  jest.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('No', 'SecurityError');
  });

it('stores a value with its version', () => {
  const { slot, troubles } = open();
  slot.write({ count: 3 });
  expect(localStorage.getItem(KEY)).toBe('{"version":1,"count":3}');
  expect([slot.read(), slot.value(), troubles]).toEqual([{ count: 3 }, { count: 3 }, []]);
});

it.each([
  ['abc', 'damaged'],
  ['', 'damaged'],
  ['null', 'damaged'],
  ['{"count":3}', 'damaged'],
  ['{"version":0,"count":3}', 'damaged'],
  ['{"version":1,"count":"3"}', 'damaged'],
  ['{"version":2,"count":3}', 'newer'],
])('keeps %j aside as %s', (text, fault) => {
  localStorage.setItem(KEY, text);
  const { slot, troubles } = open();
  expect([slot.read(), troubles, keptTexts(KEY)]).toEqual([undefined, [fault], [text]]);
});

it.each(['{"version":1,"n":"3"}', '{"version":2,"n":3}', '{"version":3,"count":3}'])(
  'brings %s up to date, one version at a time',
  (text) => {
    localStorage.setItem(KEY, text);
    const slot = TestBed.inject(Saves).slot('count', {
      version: 3,
      migrations: { 1: ({ n }) => ({ n: Number(n) }), 2: ({ n }) => ({ count: n }) },
      schema: z.object({ count: z.int() }),
    });
    expect([slot.read(), keptTexts(KEY)]).toEqual([{ count: 3 }, []]);
  },
);

it('never overwrites a bad text that it could not copy', () => {
  localStorage.setItem(KEY, 'abc');
  const full = breakStorage('setItem');
  const { slot } = open();
  full.mockRestore();
  slot.write({ count: 1 });
  expect([slot.read(), localStorage.getItem(KEY)]).toEqual([{ count: 1 }, 'abc']);
});

it('goes on in memory when storage is blocked, and says so once a game is open', () => {
  breakStorage('getItem');
  breakStorage('setItem');
  const { saves, slot, troubles } = open();
  slot.write({ count: 1 });
  expect(troubles).toEqual([]);
  saves.noteGameOpened();
  saves.noteGameOpened();
  slot.write({ count: 2 });
  expect([slot.read(), troubles]).toEqual([{ count: 2 }, ['not-saved']]);
});

it('prefers what it could not write to what is stored, until storage has room again', () => {
  const { slot } = open();
  slot.write({ count: 1 });
  const full = breakStorage('setItem');
  slot.write({ count: 2 });
  expect(slot.read()).toEqual({ count: 2 });

  full.mockRestore();
  slot.write({ count: 3 });
  expect(localStorage.getItem(KEY)).toContain('"count":3');
});

it("follows another tab, and leaves a newer release's value in place", () => {
  const { slot, troubles } = open();
  for (const text of ['{"version":1,"count":7}', '{"version":2}']) {
    localStorage.setItem(KEY, text);
    window.dispatchEvent(new StorageEvent('storage', { key: KEY }));
  }
  expect([slot.value(), troubles, localStorage.getItem(KEY)]).toEqual([
    { count: 7 },
    [],
    '{"version":2}',
  ]);
});
