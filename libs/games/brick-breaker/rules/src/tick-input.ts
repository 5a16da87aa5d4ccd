/**
 * What the player did in one tick: where the paddle's centre is, and whether they launched.
 * It is packed into a number, because a long run holds most of a million. A negative one is
 * the pick of a perk, in Rush.
 */
export type TickInput = number;

export function tickInput(paddleX: number, isLaunch = false): TickInput {
  return Math.round(paddleX) * 2 + (isLaunch ? 1 : 0);
}

export function paddleXOf(input: TickInput): number {
  return input >> 1;
}

export function launches(input: TickInput): boolean {
  return (input & 1) === 1;
}

/** `place` counts from 0. */
export function pickInput(place: number): TickInput {
  return -1 - place;
}

export function pickOf(input: TickInput): number | undefined {
  return input < 0 ? -1 - input : undefined;
}
