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
  private nextKey = newKey();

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

  /** What has been played here with no name becomes the holder's. Another player's stays apart. */
  link({ key, profile }: KeyHolder): void {
    const own = this.identity.profile();
    const other = this.others().find(({ profileId }) => profileId === profile.id);
    if (own ? own.id === profile.id : !other)
      this.identity.adopt(profile, { key, goneId: undefined });
    else
      this.switchTo(other?.id ?? profile.id, {
        key,
        profile,
        name: profile.name,
        keyName: profile.name,
      });
  }

  /** The new player has a key at once, or the last one's cookie would speak for them. */
  addPlayer(): void {
    const key = newKey();
    this.switchTo(`local${Date.now()}`, { key });
  }

  /** The page then reloads, as it does whenever the player changes. */
  switchTo(current: string, player?: OwnPlayer): void {
    const own = this.identity.profile();
    const leaving = own ? [{ id: this.identity.localId, name: own.name, profileId: own.id }] : [];
    if (player) this.saves.personalSlot('player', OWN_PLAYER, current).write(player);
    history.replaceState(null, '', this.ownPage);
    this.slot.write({ current, players: [...this.others(), ...leaving] });
  }

  /** Returns false on failure. A retry sends the same new key, in case only the reply was lost. */
  async replaceKey(): Promise<boolean> {
    const key = this.nextKey;
    const isSent = await firstValueFrom(
      this.api.send('me/key', { method: 'PUT', body: { key } }),
    ).then(
      () => true,
      () => false,
    );
    if (!isSent && typeof (await this.findHolder(key)) === 'string') return false;
    this.identity.change({ key });
    this.nextKey = newKey();
    return true;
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
