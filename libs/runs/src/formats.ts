import { inject } from '@angular/core';
import { Saves, type SaveSlot } from '@breakroom/browser';
import { SEED_PATTERN } from '@breakroom/engine';
import * as z from 'zod/mini';

const DAY_MS = 86_400_000;

const count = z.int().check(z.nonnegative());

const savedRunSchema = z.object({
  revision: count,
  rules: count,
  seed: z.string().check(z.regex(SEED_PATTERN)),
  inputs: z.string(),
  /** Lets the lobby offer Resume without loading the game's rules. */
  isUnderWay: z.boolean(),
  day: z.optional(z.string()),
  isPractice: z.optional(z.boolean()),
  hasRaisedBest: z.optional(z.boolean()),
  /** These two are a daily try's. It may be done before its game is over. */
  score: z.optional(count),
  isDone: z.optional(z.boolean()),
});

export type SavedRun = z.output<typeof savedRunSchema>;

export interface SavedBest {
  readonly score: number;
}

export function injectRunSlot(slotName: string): SaveSlot<SavedRun> {
  return inject(Saves).personalSlot(`run:${slotName}`, { version: 1, schema: savedRunSchema });
}

/** Two days are open at a time, so two slots take turns and old days leave nothing behind. */
export function trySlotName(game: string, day: string): string {
  return `${game}:daily-${(Date.parse(day) / DAY_MS) % 2}`;
}

export function injectBestSlot(game: string): SaveSlot<SavedBest> {
  return inject(Saves).personalSlot(`best:${game}`, {
    version: 1,
    schema: z.object({ score: count }),
  });
}
