const FIRST_SYLLABLE = 0xac00;
const SYLLABLE_COUNT = 11_172;
const FINALS_PER_VOWEL = 28;
/** Digits and letters whose Korean reading ends in a consonant, for names that a host has replaced. */
const CLOSED_FOREIGN_ENDING = /[013678lmn]/i;

/** Resolves each `이(가)`, `을(를)` and `은(는)` by whether the word before it ends in a consonant. */
export function withParticles(text: string): string {
  return text.replace(
    /(.)([이을은])\(([가를는])\)/gu,
    (_, last: string, closed: string, open: string) => {
      return last + (endsInConsonant(last) ? closed : open);
    },
  );
}

function endsInConsonant(character: string): boolean {
  const syllable = character.charCodeAt(0) - FIRST_SYLLABLE;
  if (syllable < 0 || syllable >= SYLLABLE_COUNT) return CLOSED_FOREIGN_ENDING.test(character);
  return syllable % FINALS_PER_VOWEL !== 0;
}
