import { Injectable, computed, inject, type Signal } from '@angular/core';
import { Saves } from '@breakroom/browser';
import type { PlayedRun } from '@breakroom/runs';
import { ServerClock } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import * as z from 'zod/mini';
import { Outbox } from './outbox';
import { ShownRuns } from './shown-run';

/** Posts with no dialog, for a player who has chosen that. Each player has their own choice. */
@Injectable({ providedIn: 'root' })
export class AutoPost {
  private readonly identity = inject(Identity);
  private readonly clock = inject(ServerClock);
  private readonly outbox = inject(Outbox);
  private readonly shownRuns = inject(ShownRuns);
  private readonly choice = inject(Saves).personalSlot('auto-post', {
    version: 1,
    schema: z.object({ isOn: z.boolean(), chosenAt: z.optional(z.number()) }),
  });

  readonly isOn: Signal<boolean> = computed(() => this.choice.value()?.isOn ?? false);

  choose(isOn: boolean): void {
    this.choice.write({ isOn, chosenAt: this.clock.now() });
  }

  /** Returns false if the player has to be asked. */
  post(run: PlayedRun, { isAtEnd = false } = {}): boolean {
    const name = this.identity.name();
    if (!this.isOn() || name === undefined || this.identity.isGone()) return false;
    void this.outbox.post(run, name).then((delivery) => {
      // The line above the game gives the rank, once the end has been played out.
      const isOnPage = this.shownRuns.current()?.ranked.session.board.game === run.game;
      const isShown = isAtEnd && isOnPage && delivery.kind === 'posted';
      if (!isShown) this.outbox.announce(delivery);
    });
    return true;
  }
}
