/** About how many Latin letters wide a text is. Hangul, and the other wide scripts, count twice. */
export function widthOf(text: string): number {
  return text.replace(/[\u1100-\uffff]/g, '  ').length;
}
