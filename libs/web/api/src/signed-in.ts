import { inject } from '@angular/core';
import { Saves, type SaveSlot } from '@breakroom/browser';
import type { Me } from '@breakroom/contract';
import * as z from 'zod/mini';

/** The last answer from `/me`, where the host has sign-on. */
export function injectSignedInSlot(): SaveSlot<
  Pick<Me, 'player' | 'name'> & { firstPlayer?: string }
> {
  const schema = z.object({
    player: z.nullable(z.string()),
    name: z.nullable(z.string()),
    /** Who has the saves under the plain keys, once someone else has signed in here. */
    firstPlayer: z.optional(z.string()),
  });
  return inject(Saves).slot('signed-in', { version: 1, schema });
}
