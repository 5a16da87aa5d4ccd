/** Keeps a name in a right-to-left script from reordering the sentence around it, as `<bdi>` does. */
export function isolated(name: string): string {
  return /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(name) ? `\u2068${name}\u2069` : name;
}
