import { DOCUMENT, Injectable, computed, inject, type Signal } from '@angular/core';
import { Saves } from '@breakroom/browser';
import { KEY_HEADER, type KeyHolder } from '@breakroom/contract';
import { ApiClient, statusOfFailure } from '@breakroom/web/api';
import { firstValueFrom } from 'rxjs';
import { OWN_PLAYER, injectLocalPlayersSlot, type LocalPlayers, type OwnPlayer } from '../formats';
import { Identity, newKey } from '../identity';

/** The slots that hold one person's games, as against the device's settings. */
const PERSONAL_SLOTS = /^(run|best|finger-wag|brick-rush|auto-post|rivals|synced|player)\b/;

/** Changes whose browser this is, on a site without sign-on. Each person keeps their own saves. */
@Injectable({ providedIn: 'root' })
export class PlayerSwitch {
  private readonly api = inject(ApiClient);
  private readonly saves = inject(Saves);
  private readonly identity = inject(Identity);
  private readonly slot = injectLocalPlayersSlot();
  private readonly ownPage = new URL(`me${location.search}`, inject(DOCUMENT).baseURI);

  readonly others: Signal<LocalPlayers['players']> = computed(
    () => this.slot.value()?.players.filter(({ id }) => id !== this.identity.localId) ?? [],
  );

  /** Whose key it is. With none given, that of the server's cookie. */
  findHolder(key?: string): Promise<KeyHolder | 'unknown' | 'failed'> {
    const headers = key === undefined ? undefined : { [KEY_HEADER]: key };
    return firstValueFrom(this.api.send<KeyHolder>('me/key', { headers })).catch(
      (error: unknown) => (statusOfFailure(error) === 404 ? 'unknown' : 'failed'),
    );
  }

  /** What has been played here under no claimed name becomes the holder's. Another player's stays apart. */
  link({ key, profile }: KeyHolder): void {
    const { identity } = this;
    const ownId = identity.profile()?.id ?? identity.saved().goneId;
    const other = this.others().find(({ profileId }) => profileId === profile.id);
    // A name that has been typed here may have a score waiting under it.
    if (ownId ? ownId === profile.id : !other || identity.name()) {
      identity.adopt(profile, { key, nextKey: undefined, goneId: undefined });
      // The answer brings the cookie.
      void identity.refresh();
    } else {
      this.switchTo(other?.id ?? profile.id, {
        key,
        profile,
        name: profile.name,
        keyName: profile.name,
      });
    }
  }

  /** The new player has a key at once, or the last one's cookie would speak for them. */
  addPlayer(): void {
    const inUse = [this.identity.localId, ...this.others().map(({ id }) => id)];
    // Someone who left before they had a name finds their games again.
    let number = 1;
    while (inUse.includes(`local${number}`)) number++;
    this.switchTo(`local${number}`, { key: newKey() });
  }

  /** The page then reloads, as it does whenever the player changes. */
  switchTo(current: string, player?: OwnPlayer): void {
    const { identity } = this;
    const [name, profileId] = [identity.name(), identity.profile()?.id ?? identity.saved().goneId];
    const leaving = name ? [{ id: identity.localId, name, profileId: profileId ?? '' }] : [];
    if (player) this.saves.personalSlot('player', OWN_PLAYER, current).write(player);
    history.replaceState(null, '', this.ownPage);
    this.slot.write({ current, players: [...this.others(), ...leaving] });
  }

  /** Returns false on failure. The new key is saved first, in case only the reply is lost. */
  async replaceKey(): Promise<boolean> {
    const key = this.identity.saved().nextKey ?? newKey();
    this.identity.change({ nextKey: key });
    await firstValueFrom(this.api.send('me/key', { method: 'PUT', body: { key } })).catch(
      () => undefined,
    );
    return this.finishReplacingKey();
  }

  /** Takes the new key, if the server has. */
  async finishReplacingKey(): Promise<boolean> {
    const { nextKey } = this.identity.saved();
    const holder = nextKey ? await this.findHolder(nextKey) : 'unknown';
    if (typeof holder !== 'string') this.link(holder);
    return typeof holder !== 'string';
  }

  /** Deletes this browser's copy of a player who has erased themselves, and reloads. */
  forget(goneId: string): void {
    this.saves.deletePersonal(PERSONAL_SLOTS);
    this.identity.change({ goneId, key: this.identity.usesKey() ? newKey() : undefined });
    const local = this.slot.read();
    if (local) this.slot.write({ ...local, players: this.others() });
    location.replace(this.ownPage);
  }
}
