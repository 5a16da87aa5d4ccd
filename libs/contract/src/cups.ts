import { addDays, daysBetween, daysSinceMonday, isWeekend } from './days';
import type { Cup, CupDay } from './replies';

/** What the winner of a daily board gets, once it has enough players. */
export const MAX_DAY_POINTS = 100;
export const MAX_CUP_DAYS = 92;
/** Stands for the id of this week's cup. */
export const THIS_WEEK = 'week';

/** The id of the weekly cup whose week, from Monday to Sunday, holds a day. */
export function weeklyCupId(day: string): string {
  return `${THIS_WEEK}-${addDays(day, -daysSinceMonday(day))}`;
}

export function isWeeklyCup({ id }: Pick<Cup, 'id'>): boolean {
  return id.startsWith(`${THIS_WEEK}-`);
}

/** The days whose boards count. */
export function daysOfCup({ from, to, weekends }: Pick<Cup, 'from' | 'to' | 'weekends'>): string[] {
  const days = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) =>
    addDays(from, index),
  );
  return days.filter((day) => weekends || !isWeekend(day));
}

/** A player's total: in each mode, the points of the best days. */
export function totalPoints(days: readonly CupDay[], bestDays: number): number {
  const counted = new Map<string, number>();
  let total = 0;
  for (const { game, points } of [...days].sort((a, b) => b.points - a.points)) {
    const count = counted.get(game) ?? 0;
    counted.set(game, count + 1);
    if (count < bestDays) total += points;
  }
  return total;
}

/** The most that winning each of a day's boards could add to a player's total. */
export function pointsToGain(cup: Cup, played: readonly CupDay[], day: string): number {
  if (!daysOfCup(cup).includes(day)) return 0;
  const won = cup.games.map((game) => ({ game, day, points: MAX_DAY_POINTS }));
  const atBest = [...played.filter((other) => other.day !== day), ...won];
  return totalPoints(atBest, cup.bestDays) - totalPoints(played, cup.bestDays);
}
