import { computed, inject } from '@angular/core';
import { Preferences } from '../preferences';

export interface Formats {
  readonly number: (value: number) => string;
  /** An instant's day, by default in the player's time zone, or a plain date. This year goes without saying. */
  readonly day: (isoDate: string, timeZone?: string) => string;
}

export function injectFormats(): Formats {
  const { language } = inject(Preferences);
  const numbers = computed(() => new Intl.NumberFormat(language()));
  const nearDays = computed(
    () => new Intl.DateTimeFormat(language(), { month: 'short', day: 'numeric' }),
  );
  const farDays = computed(() => new Intl.DateTimeFormat(language(), { dateStyle: 'medium' }));
  return {
    // Making the first formatter takes a slow phone 100 ms, which a new game need not wait for.
    number: (value) => (/^\d{1,3}$/.test(String(value)) ? String(value) : numbers().format(value)),
    day: (given, timeZone) => {
      // Swedish writes a date as YYYY-MM-DD.
      const isoDate = timeZone ? new Date(given).toLocaleDateString('sv', { timeZone }) : given;
      const date = new Date(isoDate.includes('T') ? isoDate : `${isoDate}T12:00`);
      return (date.getFullYear() === new Date().getFullYear() ? nearDays() : farDays()).format(
        date,
      );
    },
  };
}
