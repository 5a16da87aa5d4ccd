const MAX_LENGTH = 80;

/** A value as JSON, cut to a length that suits a message. */
export function excerpt(value: unknown): string {
  const text = JSON.stringify(value);
  if (text.length <= MAX_LENGTH) return text;
  return `${text.slice(0, MAX_LENGTH).replace(/\p{Cs}$/u, '')}…`;
}
