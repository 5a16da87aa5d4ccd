/** A seed is four 32-bit words, written as 32 lower-case hex digits. */
export const SEED_PATTERN = /^[0-9a-f]{32}$/;

/** The state of an sfc32 generator. It is plain data, so that a game's state can be cloned. */
export interface Random {
  a: number;
  b: number;
  c: number;
  d: number;
}

/** Similar seeds give similar outputs until the words have mixed. */
const WARM_UP_OUTPUTS = 15;
const OUTPUT_RANGE = 0x1_0000_0000;

export function createRandom(seed: string): Random {
  if (!SEED_PATTERN.test(seed)) throw new RangeError('A seed is 32 lower-case hex digits.');
  const word = (index: number): number => parseInt(seed.slice(index * 8, index * 8 + 8), 16) | 0;
  const random = { a: word(0), b: word(1), c: word(2), d: word(3) };
  for (let skipped = 0; skipped < WARM_UP_OUTPUTS; skipped++) nextUint32(random);
  return random;
}

export function nextUint32(random: Random): number {
  const { a, b, c, d } = random;
  const output = (a + b + d) | 0;
  random.a = b ^ (b >>> 9);
  random.b = (c + (c << 3)) | 0;
  random.c = (((c << 21) | (c >>> 11)) + output) | 0;
  random.d = (d + 1) | 0;
  return output >>> 0;
}

/** A whole number from 0 to `bound - 1`. */
export function nextInt(random: Random, bound: number): number {
  return Math.floor((nextUint32(random) * bound) / OUTPUT_RANGE);
}

export function shuffled<Value>(values: readonly Value[], random: Random): Value[] {
  const rest = [...values];
  return values.flatMap(() => rest.splice(nextInt(random, rest.length), 1));
}

/** A generator of its own, whose use leaves this one's outputs as they are. */
export function forkRandom(random: Random): Random {
  const word = (): string => nextUint32(random).toString(16).padStart(8, '0');
  return createRandom(word() + word() + word() + word());
}
