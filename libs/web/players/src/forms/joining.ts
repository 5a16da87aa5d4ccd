import { Injectable, computed, inject, type Signal } from '@angular/core';
import { Saves } from '@breakroom/browser';
import { KEY_HEADER, type Profile } from '@breakroom/contract';
import { ApiClient, injectSignedInSlot, statusOfFailure } from '@breakroom/web/api';
import { firstValueFrom } from 'rxjs';
import { OWN_PLAYER } from '../formats';
import { Identity } from '../identity';

/** As a browser's first player, this leaves the plain saves to no account. */
const KEY_HOLDER = 'key';

/** Once a site has turned sign-on on, joins the player whose key this browser has to an account. */
@Injectable({ providedIn: 'root' })
export class Joining {
  private readonly api = inject(ApiClient);
  private readonly saves = inject(Saves);
  private readonly identity = inject(Identity);
  private readonly signedIn = injectSignedInSlot();

  /** The name on offer to whoever is signed in, until they answer. */
  readonly offer: Signal<string | undefined> = computed(() => {
    const { player, saved, keyHolderSlot } = this.identity;
    return player() && !saved().hasDeclinedJoin ? keyHolderSlot.value()?.keyName : undefined;
  });

  /** Returns false on failure. */
  async accept(): Promise<boolean> {
    const { keyHolderSlot } = this.identity;
    const headers = { [KEY_HEADER]: keyHolderSlot.read()?.key ?? '' };
    try {
      const profile = await firstValueFrom(
        this.api.send<Profile>('me/join', { method: 'POST', headers }),
      );
      this.identity.adopt(profile, { goneId: undefined });
    } catch (error) {
      // With a 404, another device has joined it already.
      if (statusOfFailure(error) !== 404) return false;
    }
    keyHolderSlot.write({ ...keyHolderSlot.read(), key: undefined, keyName: undefined });
    return true;
  }

  /** The account gets saves of its own, and the offer stays for whoever signs in next. */
  decline(): void {
    const { identity } = this;
    const last = this.signedIn.read();
    if (!identity.hasUnjoinedGames() || !last?.player) {
      identity.change({ hasDeclinedJoin: true });
      return;
    }
    this.saves.personalSlot('player', OWN_PLAYER, last.player).write({ hasDeclinedJoin: true });
    this.signedIn.write({ ...last, firstPlayer: KEY_HOLDER });
    location.reload();
  }
}
