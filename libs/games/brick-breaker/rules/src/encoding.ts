import { UNREADABLE } from '@breakroom/engine';
import { launches, paddleXOf, pickInput, pickOf, tickInput, type TickInput } from './tick-input';

// A run is a string of six-bit codes, so each is one base64 character. docs/api.md has the table.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const RADIX = ALPHABET.length;
const CODE_OF = new Map(Array.from(ALPHABET, (character, code) => [character, code]));

/** Also pads the text to whole base64 groups. A text without one has been cut. */
const END = 0;
const LAUNCH = 1;
const REPEAT = 2;
const PICK = 3;
const FIRST_JUMP = 4;
const FIRST_MOVE = 15;
const MAX_MOVE = 24;
const STILL = FIRST_MOVE + MAX_MOVE;

/** A repeat takes three codes, so it pays only from four ticks. */
const MIN_REPEATS = 4;
const MAX_REPEATS = RADIX * RADIX - 1;
const GROUP_LENGTH = 4;
const JUMP_PLACES = (FIRST_MOVE - FIRST_JUMP) * RADIX;

export interface LogFormat {
  /** Whole base64 groups that begin the text, and tell one mode's log from another's. */
  readonly header: string;
  /** The range of the paddle's centre. It starts in the middle, which must be a whole number. */
  readonly minX: number;
  readonly maxX: number;
  readonly hasPicks: boolean;
}

export function encode(inputs: readonly TickInput[], { header, minX, maxX }: LogFormat): string {
  const codes: number[] = [];
  let x = (minX + maxX) / 2;
  if (maxX - minX >= JUMP_PLACES || !Number.isInteger(x))
    throw new RangeError(`A log needs a whole middle, and at most ${JUMP_PLACES} places.`);
  let lastMove = 0;
  let repeats = 0;

  function flushRepeats(): void {
    if (repeats >= MIN_REPEATS) codes.push(REPEAT, Math.floor(repeats / RADIX), repeats % RADIX);
    else for (; repeats > 0; repeats--) codes.push(STILL + lastMove);
    repeats = 0;
  }

  for (const input of inputs) {
    const pick = pickOf(input);
    if (pick !== undefined) {
      flushRepeats();
      codes.push(PICK, pick);
      continue;
    }
    const move = paddleXOf(input) - x;
    x += move;
    if (move === lastMove && !launches(input)) {
      if (++repeats === MAX_REPEATS) flushRepeats();
      continue;
    }
    flushRepeats();
    if (launches(input)) codes.push(LAUNCH);
    const isNear = Math.abs(move) <= MAX_MOVE;
    const place = x - minX;
    if (isNear) codes.push(STILL + move);
    else codes.push(FIRST_JUMP + Math.floor(place / RADIX), place % RADIX);
    lastMove = isNear ? move : 0;
  }
  flushRepeats();

  do codes.push(END);
  while (codes.length % GROUP_LENGTH !== 0);
  return header + codes.map((code) => ALPHABET[code]).join('');
}

export function* decode(
  text: string,
  { header, minX, maxX, hasPicks }: LogFormat,
): Generator<TickInput | typeof UNREADABLE> {
  if (!text.startsWith(header)) {
    yield UNREADABLE;
    return;
  }
  let at = header.length;
  // A missing or foreign character is NaN, which fails every comparison below.
  const read = (): number => CODE_OF.get(text.charAt(at++)) ?? NaN;
  let x = (minX + maxX) / 2;
  let move = 0;

  for (let code = read(); code !== END; code = read()) {
    const pick = hasPicks && code === PICK ? read() : NaN;
    if (pick >= 0) {
      yield pickInput(pick);
      continue;
    }
    const isLaunch = code === LAUNCH;
    if (isLaunch) code = read();

    let count = 1;
    if (code >= FIRST_MOVE) {
      move = code - STILL;
    } else if (code >= FIRST_JUMP) {
      x = minX + (code - FIRST_JUMP) * RADIX + read();
      move = 0;
    } else {
      count = code === REPEAT && !isLaunch ? read() * RADIX + read() : 0;
    }

    const lastX = x + move * count;
    if (!(count > 0 && lastX >= minX && lastX <= maxX)) {
      yield UNREADABLE;
      return;
    }
    for (; count > 0; count--) yield tickInput((x += move), isLaunch);
  }
  if (text.length % GROUP_LENGTH !== 0 || !/^A{0,3}$/.test(text.slice(at))) yield UNREADABLE;
}
