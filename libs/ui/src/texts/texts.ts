import { inject } from '@angular/core';
import { Preferences } from '../preferences';
import { injectFormats } from './formats';

/**
 * Fills each `{{placeholder}}`, formatting numbers for the language. It reads the language as a
 * signal, so that whatever calls it follows a switch. An element whose text changes in place needs
 * `translate="no"`, because a browser's translator swaps the text for a copy that never changes.
 */
export type Translate<Key extends string> = (
  key: Key,
  params?: Readonly<Record<string, string | number>>,
) => string;

/**
 * Turns a library's translation files into its `injectTexts`. The files travel in that library's
 * chunk, and the compiler checks each key that is used and that Korean has them all.
 */
export function textsFrom<Key extends string>(files: {
  en: Record<Key, string>;
  ko: Record<NoInfer<Key>, string>;
}): () => Translate<Key> {
  return () => {
    const { language } = inject(Preferences);
    const formats = injectFormats();
    // One pass, so that a player's name that looks like a placeholder stays as it is.
    return (key, params) =>
      files[language()][key].replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => {
        const param = params?.[name] ?? placeholder;
        return typeof param === 'number' ? formats.number(param) : param;
      });
  };
}
