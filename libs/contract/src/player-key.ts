/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const KEY_LENGTH = 20;

/** Takes `KEY_LENGTH` random bytes. */
export function keyFrom(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

/** A key as a person may type it: in any case, in groups, and with O for 0 or I and L for 1. */
export function readKey(text: string): string | undefined {
  const key = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s-]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return /^[0-9A-HJKMNP-TV-Z]{20}$/.test(key) ? key : undefined;
}

/** In groups of four, for copying by hand. */
export function showKey(key: string): string {
  return key.replace(/.{4}(?!$)/g, '$&-');
}
