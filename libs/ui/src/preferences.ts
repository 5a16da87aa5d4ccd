import { DOCUMENT, Injectable, computed, effect, inject, signal, type Signal } from '@angular/core';
import { Saves, mediaMatches } from '@breakroom/browser';
import * as z from 'zod/mini';

const LANGUAGES = ['en', 'ko'] as const;
const THEMES = ['light', 'dark'] as const;

export type Language = (typeof LANGUAGES)[number];
export type Theme = (typeof THEMES)[number];

const choicesSchema = z.object({
  language: z.optional(z.enum(LANGUAGES)),
  theme: z.optional(z.enum(THEMES)),
});
type Choices = z.output<typeof choicesSchema>;

/** Language and theme: from the page's address, else the player's choice, else the site's or the system's. */
@Injectable({ providedIn: 'root' })
export class Preferences {
  private readonly document = inject(DOCUMENT);
  private readonly chosen = inject(Saves).slot('preferences', {
    version: 1,
    schema: choicesSchema,
  });
  private readonly linked = signal(choicesIn(this.document.location.search));
  private readonly isSystemDark = mediaMatches('(prefers-color-scheme: dark)');
  private readonly systemTheme = computed<Theme>(() => (this.isSystemDark() ? 'dark' : 'light'));

  readonly language: Signal<Language> = computed(
    () =>
      this.linked().language ??
      this.chosen.value()?.language ??
      languageOf(this.document.documentElement.dataset.siteLang ?? '') ??
      browserLanguage(),
  );
  readonly theme: Signal<Theme> = computed(
    () => this.linked().theme ?? this.chosen.value()?.theme ?? this.systemTheme(),
  );

  constructor() {
    effect(() => {
      this.document.documentElement.lang = this.language();
      this.document.documentElement.dataset.theme = this.theme();
    });
  }

  toggleLanguage(): void {
    this.choose('language', this.language() === 'ko' ? 'en' : 'ko');
  }

  /** Toggling back to the system's theme goes back to following the system. */
  toggleTheme(): void {
    const theme = this.theme() === 'dark' ? 'light' : 'dark';
    this.choose('theme', theme === this.systemTheme() ? undefined : theme);
  }

  private choose<Key extends keyof Choices>(key: Key, choice: Choices[Key]): void {
    this.linked.update((linked) => ({ ...linked, [key]: undefined }));
    this.chosen.write({ ...this.chosen.read(), [key]: choice });
  }
}

function choicesIn(search: string): Choices {
  const query = new URLSearchParams(search);
  return {
    language: languageOf(query.get('lang') ?? ''),
    theme: THEMES.find((theme) => theme === query.get('theme')),
  };
}

function browserLanguage(): Language {
  return navigator.languages.map(languageOf).find((language) => language !== undefined) ?? 'en';
}

function languageOf(tag: string): Language | undefined {
  return LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]);
}
