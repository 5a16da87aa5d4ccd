import { Injectable, computed, inject, type Signal } from '@angular/core';
import { Saves } from '@breakroom/browser';
import * as z from 'zod/mini';

const SPEEDS = ['normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

/** How much faster than normal everything plays. */
const PACES: Readonly<Record<Speed, number>> = { normal: 1, fast: 2.2, instant: Infinity };

const schema = z.object({ speed: z.enum(SPEEDS), isInGauntlet: z.boolean() });
const DEFAULTS: z.output<typeof schema> = { speed: 'normal', isInGauntlet: false };

@Injectable({ providedIn: 'root' })
export class Settings {
  private readonly slot = inject(Saves).personalSlot('finger-wag:settings', { version: 1, schema });

  readonly speed: Signal<Speed> = computed(() => (this.slot.value() ?? DEFAULTS).speed);
  readonly pace: Signal<number> = computed(() => PACES[this.speed()]);
  /** So that a reload returns to the Gauntlet, which goes on existing while the player is elsewhere. */
  readonly isInGauntlet: Signal<boolean> = computed(
    () => (this.slot.value() ?? DEFAULTS).isInGauntlet,
  );

  cycleSpeed(): void {
    this.change({ speed: SPEEDS[SPEEDS.indexOf(this.speed()) + 1] ?? SPEEDS[0] });
  }

  change(fields: Partial<typeof DEFAULTS>): void {
    this.slot.write({ ...DEFAULTS, ...this.slot.read(), ...fields });
  }
}
