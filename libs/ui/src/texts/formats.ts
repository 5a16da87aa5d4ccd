import { computed, inject } from '@angular/core';
import { Preferences } from '../preferences';

export interface Formats {
  readonly number: (value: number) => string;
  /** A day in the player's time zone, with its year only if that is not this one. */
  readonly day: (isoDate: string) => string;
}

export function injectFormats(): Formats {
  const { language } = inject(Preferences);
  const numbers = computed(() => new Intl.NumberFormat(language()));
  const nearDays = computed(
    () => new Intl.DateTimeFormat(language(), { month: 'short', day: 'numeric' }),
  );
  const farDays = computed(() => new Intl.DateTimeFormat(language(), { dateStyle: 'medium' }));
  return {
    number: (value) => numbers().format(value),
    day: (isoDate) => {
      const date = new Date(isoDate);
      return (date.getFullYear() === new Date().getFullYear() ? nearDays() : farDays()).format(
        date,
      );
    },
  };
}
