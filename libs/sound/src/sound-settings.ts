import { Injectable, computed, inject, type Signal } from '@angular/core';
import { Saves } from '@breakroom/browser';
import * as z from 'zod/mini';

const choicesSchema = z.object({
  isOn: z.boolean(),
  hasMusic: z.boolean(),
  hasVibration: z.boolean(),
  volume: z.number().check(z.gte(0), z.lte(100)),
});
export type SoundChoices = z.output<typeof choicesSchema>;

const AT_FIRST: SoundChoices = { isOn: false, hasMusic: false, hasVibration: true, volume: 70 };

/** What the player has chosen. Music and vibration apply only while sound is on. */
@Injectable({ providedIn: 'root' })
export class SoundSettings {
  private readonly saved = inject(Saves).slot('sound', { version: 1, schema: choicesSchema });

  readonly choices: Signal<SoundChoices> = computed(() => this.saved.value() ?? AT_FIRST);

  change(changes: Partial<SoundChoices>): void {
    this.saved.write({ ...this.choices(), ...changes });
  }
}
