// Apart from the schemas in cups.ts, so that the browser can use these without loading zod.
import { addDays, daysBetween, isWeekend, mondayOf } from './days';

export const MAX_CUP_DAYS = 366;
export const MAX_DESCRIPTION_LENGTH = 500;
/** Stands for the id of this week's cup. */
export const THIS_WEEK = 'week';

export interface CupSpan {
  readonly from: string;
  readonly to: string;
  readonly weekends: boolean;
}

/** The id of the weekly cup whose week, from Monday to Sunday, holds a day. */
export function weeklyCupId(day: string): string {
  return `${THIS_WEEK}-${mondayOf(day)}`;
}

export function isWeeklyCup({ id }: { readonly id: string }): boolean {
  return id.startsWith(`${THIS_WEEK}-`);
}

/** The days whose boards count. */
export function daysOfCup({ from, to, weekends }: CupSpan): string[] {
  const days = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) =>
    addDays(from, index),
  );
  return days.filter((day) => weekends || !isWeekend(day));
}
