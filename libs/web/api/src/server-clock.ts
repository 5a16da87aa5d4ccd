import { Injectable, inject } from '@angular/core';
import { Saves } from '@breakroom/browser';
import * as z from 'zod/mini';

/** A reply's date is in whole seconds, and is a little old when it arrives. */
const TOLERANCE_MS = 60_000;

/** The server's time, as the device's own clock may be wrong. The difference is kept for offline. */
@Injectable({ providedIn: 'root' })
export class ServerClock {
  private readonly slot = inject(Saves).slot('clock', {
    version: 1,
    schema: z.object({ offsetMs: z.number() }),
  });

  now(): number {
    return Date.now() + (this.slot.value()?.offsetMs ?? 0);
  }

  follow({ headers }: Response): void {
    const time = Date.parse(headers.get('Date') ?? '');
    if (Math.abs(time - this.now()) > TOLERANCE_MS)
      this.slot.write({ offsetMs: time - Date.now() });
  }
}
