import { inject } from '@angular/core';
import { Saves, type SaveSlot } from '@breakroom/browser';
import type { Challenge, Me } from '@breakroom/contract';
import * as z from 'zod/mini';

const postFields = {
  game: z.string(),
  seed: z.string(),
  name: z.string(),
  score: z.int(),
  day: z.optional(z.string()),
  /** The signed-in player, where the host has sign-on. */
  earnedBy: z.optional(z.string()),
};
const postSchema = z.object({ ...postFields, id: z.optional(z.string()) });
const waitingPostSchema = z.object({ ...postFields, rules: z.int(), inputs: z.string() });

/** A run's score under the name that it was posted with. */
export type Post = z.output<typeof postSchema>;
export type WaitingPost = z.output<typeof waitingPostSchema>;

export function injectWaitingSlot(): SaveSlot<{ posts: WaitingPost[] }> {
  const schema = z.object({ posts: z.array(waitingPostSchema) });
  return inject(Saves).slot('outbox', { version: 1, schema });
}

export function injectDeliveredSlot(): SaveSlot<{ posts: Post[] }> {
  const schema = z.object({ posts: z.array(postSchema) });
  return inject(Saves).slot('posted', { version: 1, schema });
}

export function injectPlayerSlot(): SaveSlot<{ name: string }> {
  return inject(Saves).personalSlot('player', {
    version: 1,
    schema: z.object({ name: z.string() }),
  });
}

export function injectAutoPostSlot(): SaveSlot<{ isOn: boolean }> {
  return inject(Saves).personalSlot('auto-post', {
    version: 1,
    schema: z.object({ isOn: z.boolean() }),
  });
}

export function injectSignedInSlot(): SaveSlot<Me & { firstPlayer?: string }> {
  const schema = z.object({
    player: z.nullable(z.string()),
    name: z.nullable(z.string()),
    /** Who has the saves under the plain keys, once someone else has signed in here. */
    firstPlayer: z.optional(z.string()),
  });
  return inject(Saves).slot('signed-in', { version: 1, schema });
}

export function injectClockSlot(): SaveSlot<{ offsetMs: number }> {
  return inject(Saves).slot('clock', { version: 1, schema: z.object({ offsetMs: z.number() }) });
}

export function injectChallengeSlot(game: string): SaveSlot<Challenge> {
  const schema = z.object({ day: z.string(), seed: z.string(), endsAt: z.string() });
  return inject(Saves).slot(`challenge:${game}`, { version: 1, schema });
}
