/** In characters as a person counts them. */
export const MAX_NAME_LENGTH = 24;
/** For a name that the player did not type, such as one in a hand-written file. */
export const MAX_GIVEN_NAME_LENGTH = 100;
const MAX_NAME_BYTES = 400;

export type NameFault = 'empty' | 'too-long' | 'forbidden';
export type NameReading =
  { readonly ok: true; readonly name: string } | { readonly ok: false; readonly fault: NameFault };

/** Controls, line breaks, halves of surrogate pairs, and what overrides the text's direction. */
const FORBIDDEN = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u202A-\u202E\u2066-\u2069]/u;
/** U+2800 is the blank Braille pattern, which Unicode counts as a symbol. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;
const VISIBLE = /[^\s\p{M}]/u;

/** Gives the name as it is stored and shown, or why it cannot be one. */
export function readName(text: string, maxLength: number = MAX_NAME_LENGTH): NameReading {
  const trimmed = text.trim();
  // Normalising a long run of combining marks takes quadratic time, so look at the size first.
  if (trimmed.length > MAX_NAME_BYTES) return { ok: false, fault: 'too-long' };

  const name = trimmed.normalize('NFC');
  if (FORBIDDEN.test(name)) return { ok: false, fault: 'forbidden' };
  if (!VISIBLE.test(name.replace(INVISIBLE, ''))) return { ok: false, fault: 'empty' };
  if (utf8Length(name) > MAX_NAME_BYTES || exceedsCharacters(name, maxLength)) {
    return { ok: false, fault: 'too-long' };
  }
  return { ok: true, name };
}

/** Who a name stands for: names that differ only in case, width or invisible characters match. */
export function normaliseName(name: string): string {
  const plain = name.replace(INVISIBLE, '').normalize('NFKC');
  // JavaScript has no case folding. The round trip also joins ẞ, ß and ss, and the two sigmas.
  return plain.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').trim();
}

/** Teams match as names do, with runs of spaces as one. */
export function normaliseTeam(team: string): string {
  return normaliseName(team).replace(/\s+/g, ' ');
}

/** Some sign-on providers give an e-mail address as the name, and a board should not publish it. */
export function withoutDomain(name: string): string {
  const [, local] = /^([^\s@]+)@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+$/u.exec(name) ?? [];
  return local && readName(local, MAX_GIVEN_NAME_LENGTH).ok ? local : name;
}

function exceedsCharacters(text: string, limit: number): boolean {
  // A browser without it leaves the count to the server.
  return (
    text.length > limit &&
    'Segmenter' in Intl &&
    [...new Intl.Segmenter().segment(text)].length > limit
  );
}

function utf8Length(text: string): number {
  return encodeURIComponent(text).replace(/%../g, '%').length;
}
