import { Injectable, computed, inject, type Signal } from '@angular/core';
import { Saves } from '@breakroom/browser';
import { createRandom } from '@breakroom/engine';
import { NEW_PROGRESS, drawMoves, type MoveId, type Progress } from '@breakroom/finger-wag/rules';
import { newSeed } from '@breakroom/runs';
import { PROGRESS_VERSION, collectionSchema, progressSchema } from './progress-format';

/** The player's coins, moves and deck. A change is saved before anything shows it. */
@Injectable({ providedIn: 'root' })
export class ProgressStore {
  private readonly slot = inject(Saves).personalSlot('finger-wag:progress', {
    version: PROGRESS_VERSION,
    migrations: { 1: (fields) => fields },
    schema: progressSchema,
    salvage: collectionSchema,
  });

  readonly progress: Signal<Progress> = computed(() => this.slot.value() ?? NEW_PROGRESS);

  /** Acts on what is stored now, which another tab may just have changed. False if refused. */
  change(action: (progress: Progress) => Progress | undefined): boolean {
    const next = action(this.slot.read() ?? NEW_PROGRESS);
    if (next) this.slot.write(next);
    return next !== undefined;
  }

  /** The moves bought, or none if the coins are not there. */
  draw(count: 1 | 10): readonly MoveId[] {
    const result = drawMoves(this.slot.read() ?? NEW_PROGRESS, count, createRandom(newSeed()));
    if (result) this.slot.write(result.progress);
    return result?.drawn ?? [];
  }
}
