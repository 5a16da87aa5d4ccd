import { computed, inject } from '@angular/core';
import { Preferences } from '../preferences';

const ENGLISH_SUFFIXES = ['th', 'st', 'nd', 'rd'];

export interface Formats {
  readonly number: (value: number) => string;
  /** 1st or 1위. */
  readonly ordinal: (rank: number) => string;
  /** An instant's day, by default in the player's time zone, or a plain date. This year goes without saying. */
  readonly day: (isoDate: string, timeZone?: string) => string;
  /** Two plain dates, with their years unless both are this year's. */
  readonly days: (from: string, to: string) => string;
}

/** The date at an instant, by default in the device's time zone. Swedish writes it as YYYY-MM-DD. */
export function dayAt(instant: number | string, timeZone?: string): string {
  return new Date(instant).toLocaleDateString('sv', { timeZone });
}

export function injectFormats(): Formats {
  const { language } = inject(Preferences);
  const numbers = computed(() => new Intl.NumberFormat(language()));
  const nearDays = computed(
    () => new Intl.DateTimeFormat(language(), { month: 'short', day: 'numeric' }),
  );
  const farDays = computed(() => new Intl.DateTimeFormat(language(), { dateStyle: 'medium' }));
  const formatFor = (...dates: Date[]): Intl.DateTimeFormat =>
    dates.every((date) => date.getFullYear() === new Date().getFullYear()) ? nearDays() : farDays();
  return {
    // Making the first formatter takes a slow phone 100 ms, which a new game need not wait for.
    number: (value) => (/^\d{1,3}$/.test(String(value)) ? String(value) : numbers().format(value)),
    ordinal: (rank) => {
      const suffix =
        language() === 'ko'
          ? '위'
          : (ENGLISH_SUFFIXES[rank % 100 > 20 ? rank % 10 : rank % 100] ?? 'th');
      return (rank < 1000 ? String(rank) : numbers().format(rank)) + suffix;
    },
    day: (given, timeZone) => {
      const date = dateOf(timeZone && given.includes('T') ? dayAt(given, timeZone) : given);
      return formatFor(date).format(date);
    },
    days: (from, to) => {
      const dates = [from, to].map(dateOf);
      return dates.map((date) => formatFor(...dates).format(date)).join(' – ');
    },
  };
}

function dateOf(isoDate: string): Date {
  return new Date(isoDate.includes('T') ? isoDate : `${isoDate}T12:00`);
}
