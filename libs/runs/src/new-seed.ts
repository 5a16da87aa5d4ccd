/** `getRandomValues` is the one part of `crypto` that is there on plain http too. */
export function newSeed(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}
