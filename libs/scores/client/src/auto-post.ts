import { Injectable, computed, inject, type Signal } from '@angular/core';
import type { PlayedRun } from '@breakroom/runs';
import { DeliveryNotices } from './delivery-notices';
import { injectAutoPostSlot } from './formats';
import { Identity } from './identity';
import { Outbox } from './outbox';

/** Posts with no dialog, for a player who has chosen that. Each signed-in player chooses apart. */
@Injectable({ providedIn: 'root' })
export class AutoPost {
  private readonly identity = inject(Identity);
  private readonly outbox = inject(Outbox);
  private readonly notices = inject(DeliveryNotices);
  private readonly choice = injectAutoPostSlot();

  readonly isOn: Signal<boolean> = computed(() => this.choice.value()?.isOn ?? false);

  choose(isOn: boolean): void {
    this.choice.write({ isOn });
  }

  /** False if the player has to be asked. */
  post(run: PlayedRun): boolean {
    const name = this.identity.givenName() ?? this.outbox.nameOn(run) ?? this.identity.name();
    if (!this.isOn() || name === undefined) return false;
    void this.outbox.post(run, name).then((delivery) => {
      this.notices.announce(delivery);
    });
    return true;
  }
}
