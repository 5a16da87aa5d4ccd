import { inject } from '@angular/core';
import { Saves, type SaveSlot } from '@breakroom/browser';
import * as z from 'zod/mini';

const postFields = {
  game: z.string(),
  seed: z.string(),
  name: z.string(),
  score: z.int(),
  day: z.optional(z.string()),
  /** The signed-in player, where the host has sign-on. */
  earnedBy: z.optional(z.string()),
  /** Which of the people who share the browser. Releases 1 and 2 told them apart by name alone. */
  by: z.optional(z.string()),
};
const postSchema = z.object({ ...postFields, id: z.optional(z.string()) });
const waitingPostSchema = z.object({
  ...postFields,
  rules: z.int(),
  inputs: z.string(),
  done: z.optional(z.boolean()),
});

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
