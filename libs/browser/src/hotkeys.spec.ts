import type { Subscription } from 'rxjs';
import { heldKeys, hotkeys } from './hotkeys';

const BINDINGS = { ArrowLeft: 'left', KeyA: 'left', p: 'pause', q: 'quit', Space: 'serve' };

let intents: string[];
let subscription: Subscription;

beforeEach(() => {
  document.body.innerHTML = '<input /><button></button>';
  intents = [];
  subscription = hotkeys(document, BINDINGS, { repeats: false }).subscribe((intent) =>
    intents.push(intent),
  );
});
afterEach(() => subscription.unsubscribe());

function press(init: KeyboardEventInit, selector = 'body') {
  const event = new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init });
  document.querySelector(selector)!.dispatchEvent(event);
  return { intents, isTaken: event.defaultPrevented };
}

it.each([
  ['an arrow', { key: 'ArrowLeft', code: 'ArrowLeft' }, 'body', 'left'],
  ["the number pad's arrow", { key: 'ArrowLeft', code: 'Numpad4' }, 'body', 'left'],
  ['a key in Korean input mode', { key: 'ㅔ', code: 'KeyP' }, 'body', 'pause'],
  ['a key that the input method has seen', { key: 'Process', code: 'KeyP' }, 'body', 'pause'],
  ["Dvorak's P", { key: 'p', code: 'KeyR' }, 'body', 'pause'],
  ['a capital', { key: 'P', code: 'KeyP' }, 'body', 'pause'],
  ["AZERTY's Q", { key: 'q', code: 'KeyA' }, 'body', 'left'],
  ['an arrow on a focused button', { key: 'ArrowLeft', code: 'ArrowLeft' }, 'button', 'left'],
])('takes %s', (_, init, selector, intent) => {
  expect(press(init, selector)).toEqual({ intents: [intent], isTaken: true });
});

it.each([
  ['an unbound key', { code: 'KeyZ' }, 'body'],
  ["Dvorak's L, in the place of P", { key: 'l', code: 'KeyP' }, 'body'],
  ["Dvorak's apostrophe, in the place of Q", { key: "'", code: 'KeyQ' }, 'body'],
  ['Ctrl', { code: 'KeyP', ctrlKey: true }, 'body'],
  ['Alt', { key: 'ArrowLeft', altKey: true }, 'body'],
  ['Meta', { code: 'KeyA', metaKey: true }, 'body'],
  ['typing', { code: 'KeyQ' }, 'input'],
  ['Space on a button', { code: 'Space' }, 'button'],
])('leaves %s to the browser', (_, init, selector) => {
  expect(press(init, selector)).toEqual({ intents: [], isTaken: false });
});

it('leaves a key that something else has handled', () => {
  document.querySelector('button')!.addEventListener('keydown', (event) => event.preventDefault());
  expect(press({ code: 'KeyP' }, 'button').intents).toEqual([]);
});

it('takes nothing behind a dialog', () => {
  document.body.innerHTML = '<div role="dialog"><br-dialog-frame></br-dialog-frame></div>';
  expect(press({ code: 'KeyA' })).toEqual({ intents: [], isTaken: false });
});

it("takes keys in spite of an add-on's hidden dialog", () => {
  document.body.innerHTML = '<div role="dialog" hidden></div>';
  expect(press({ code: 'KeyA' })).toEqual({ intents: ['left'], isTaken: true });
});

it('swallows a repeat without acting on it', () => {
  expect(press({ code: 'KeyP', repeat: true })).toEqual({ intents: [], isTaken: true });
});

it('follows the last pressed key that is still down, and lets go on blur', () => {
  const held: (string | undefined)[] = [];
  subscription.unsubscribe();
  subscription = heldKeys(document, { KeyA: 'left', KeyD: 'right' }).subscribe((intent) =>
    held.push(intent),
  );
  press({ code: 'KeyA' });
  press({ code: 'KeyD' });
  document.dispatchEvent(new KeyboardEvent('keyup', { code: 'KeyD' }));
  window.dispatchEvent(new Event('blur'));
  expect(held).toEqual(['left', 'right', 'left', undefined]);
});
