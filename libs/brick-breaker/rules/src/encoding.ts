import { UNREADABLE } from '@breakroom/engine';
import { FIELD, MAX_PADDLE_X, MIN_PADDLE_X } from './field';
import { launches, paddleXOf, tickInput, type TickInput } from './tick-input';

// A run is a string of six-bit codes, so each is one base64 character. docs/api.md has the table.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const RADIX = ALPHABET.length;
const CODE_OF = new Map(Array.from(ALPHABET, (character, code) => [character, code]));

/** Also pads the text to whole base64 groups. A text without one has been cut. */
const END = 0;
const LAUNCH = 1;
const REPEAT = 2;
const FIRST_JUMP = 4;
const FIRST_MOVE = 15;
const MAX_MOVE = 24;
const STILL = FIRST_MOVE + MAX_MOVE;

/** A repeat takes three codes, so it pays only from four ticks. */
const MIN_REPEATS = 4;
const MAX_REPEATS = RADIX * RADIX - 1;
const GROUP_LENGTH = 4;
const START_X = FIELD.width / 2;

export function encode(inputs: readonly TickInput[]): string {
  const codes: number[] = [];
  let x = START_X;
  let lastMove = 0;
  let repeats = 0;

  function flushRepeats(): void {
    if (repeats >= MIN_REPEATS) codes.push(REPEAT, Math.floor(repeats / RADIX), repeats % RADIX);
    else for (; repeats > 0; repeats--) codes.push(STILL + lastMove);
    repeats = 0;
  }

  for (const input of inputs) {
    const move = paddleXOf(input) - x;
    x += move;
    if (move === lastMove && !launches(input)) {
      if (++repeats === MAX_REPEATS) flushRepeats();
      continue;
    }
    flushRepeats();
    if (launches(input)) codes.push(LAUNCH);
    const isNear = Math.abs(move) <= MAX_MOVE;
    const place = x - MIN_PADDLE_X;
    if (isNear) codes.push(STILL + move);
    else codes.push(FIRST_JUMP + Math.floor(place / RADIX), place % RADIX);
    lastMove = isNear ? move : 0;
  }
  flushRepeats();

  do codes.push(END);
  while (codes.length % GROUP_LENGTH !== 0);
  return codes.map((code) => ALPHABET[code]).join('');
}

export function* decode(text: string): Generator<TickInput | typeof UNREADABLE> {
  let at = 0;
  // A missing or foreign character is NaN, which fails every comparison below.
  const read = (): number => CODE_OF.get(text.charAt(at++)) ?? NaN;
  let x = START_X;
  let move = 0;

  for (let code = read(); code !== END; code = read()) {
    const isLaunch = code === LAUNCH;
    if (isLaunch) code = read();

    let count = 1;
    if (code >= FIRST_MOVE) {
      move = code - STILL;
    } else if (code >= FIRST_JUMP) {
      x = MIN_PADDLE_X + (code - FIRST_JUMP) * RADIX + read();
      move = 0;
    } else {
      count = code === REPEAT && !isLaunch ? read() * RADIX + read() : 0;
    }

    const lastX = x + move * count;
    if (!(count > 0 && lastX >= MIN_PADDLE_X && lastX <= MAX_PADDLE_X)) {
      yield UNREADABLE;
      return;
    }
    for (; count > 0; count--) yield tickInput((x += move), isLaunch);
  }
  if (text.length % GROUP_LENGTH !== 0 || !/^A{0,3}$/.test(text.slice(at))) yield UNREADABLE;
}
