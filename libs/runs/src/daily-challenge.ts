import { InjectionToken, inject } from '@angular/core';
import { injectRunSlot, type SavedRun } from './formats';

const DAY_MS = 86_400_000;

export interface DailyChallenge {
  readonly day: string;
  readonly seed: string;
  /** Its board takes no more runs. */
  readonly isClosed?: boolean;
}

/** A game whose page is given this plays that seed, apart from its ordinary game. */
export const DAILY_CHALLENGE = new InjectionToken<DailyChallenge>('DailyChallenge');

/** Whether the page plays a challenge that can be tried again for its board, with the same seed. */
export function injectIsOpenChallenge(): boolean {
  const challenge = inject(DAILY_CHALLENGE, { optional: true });
  return !!challenge && !challenge.isClosed;
}

/** Two days are open at a time, so two slots take turns and old days leave nothing behind. */
export function dailySlotName(slotName: string, { day }: DailyChallenge): string {
  return `${slotName}:daily-${(Date.parse(day) / DAY_MS) % 2}`;
}

/** Finds the run that this browser holds for a day. It reads signals, so a view stays current. */
export function injectDailyRuns(game: string): (day: string) => SavedRun | undefined {
  const slots = [0, 1].map((turn) => injectRunSlot(`${game}:daily-${turn}`));
  return (day) => slots.map((slot) => slot.value()).find((run) => run?.day === day);
}
