import { Injectable, inject } from '@angular/core';
import { Saves } from '@breakroom/browser';
import { Identity } from '@breakroom/web/players';
import * as z from 'zod/mini';

const agreementSchema = z.object({
  /** The server's. */
  revision: z.number(),
  /** Of this device's text at that time. */
  hash: z.string(),
  /** Of uploads whose replies never came. The server may have any one of them. */
  sent: z.optional(z.array(z.string())),
});

type Agreement = z.output<typeof agreementSchema>;

/** When this device and the server last held the same save. It tells which of them has changed it since. */
@Injectable({ providedIn: 'root' })
export class Agreements {
  private readonly identity = inject(Identity);
  private readonly slot = inject(Saves).personalSlot('synced', {
    version: 1,
    schema: z.object({ profile: z.string(), saves: z.record(z.string(), agreementSchema) }),
  });

  on(name: string): Agreement {
    return this.all()[name] ?? { revision: 0, hash: '' };
  }

  set(name: string, agreement: Agreement): void {
    this.slot.write({
      profile: this.identity.profile()?.id ?? '',
      saves: { ...this.all(), [name]: agreement },
    });
  }

  private all(): Record<string, Agreement> {
    const saved = this.slot.read();
    return saved && saved.profile === this.identity.profile()?.id ? saved.saves : {};
  }
}

/** It only has to notice a change. `crypto.subtle` is missing on plain http. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}:${hash >>> 0}`;
}
