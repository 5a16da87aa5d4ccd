import { Injectable, computed, inject, linkedSignal, signal, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Saves, type SaveSlot } from '@breakroom/browser';
import {
  KEY_LENGTH,
  keyFrom,
  type Me,
  type Profile,
  type ProfileChange,
} from '@breakroom/contract';
import { ApiClient, injectSignedInSlot, statusOfFailure } from '@breakroom/web/api';
import { firstValueFrom, fromEvent } from 'rxjs';
import { OWN_PLAYER, injectLocalPlayersSlot, type OwnPlayer } from './formats';

export type ClaimOutcome = 'claimed' | 'taken' | 'signedOut' | 'failed';

export function newKey(): string {
  return keyFrom(crypto.getRandomValues(new Uint8Array(KEY_LENGTH)));
}

/** Who is playing: by sign-on, or else by this browser's key. The last answer is saved, for offline play. */
@Injectable({ providedIn: 'root' })
export class Identity {
  private readonly api = inject(ApiClient);
  private readonly saves = inject(Saves);
  private readonly signedIn = injectSignedInSlot();
  private readonly localPlayers = injectLocalPlayersSlot();
  private readonly slot: SaveSlot<OwnPlayer>;
  private latestRefresh: Promise<void>;

  /** Which of the people who share this browser this page belongs to. */
  readonly localId: string = this.localPlayers.value()?.current ?? '';
  /** The player as they were before sign-on, whose slot is the open one for the first to sign in. */
  readonly keyHolderSlot: SaveSlot<OwnPlayer> = this.saves.personalSlot(
    'player',
    OWN_PLAYER,
    this.localId,
  );
  readonly saved: Signal<OwnPlayer> = computed(() => this.slot.value() ?? {});
  readonly player: Signal<string | undefined> = computed(
    () => this.signedIn.value()?.player ?? undefined,
  );
  /** The signed-in player whose saves this page has open: the first one seen since it loaded. */
  readonly owner: Signal<string | undefined> = linkedSignal({
    source: this.player,
    computation: (player, previous?: { value: string | undefined }) =>
      player && (previous?.value ?? player),
  });
  /** Whether someone else has signed in, or another tab has switched player. */
  readonly hasChanged: Signal<boolean> = computed(
    () =>
      this.owner() !== this.player() || (this.localPlayers.value()?.current ?? '') !== this.localId,
  );
  readonly givenName: Signal<string | undefined> = computed(
    () => this.signedIn.value()?.name ?? undefined,
  );
  readonly usesKey: Signal<boolean> = computed(() => !this.player() && !this.givenName());
  readonly profile: Signal<Profile | undefined> = computed(() => {
    const { profile, signedInAs } = this.saved();
    return signedInAs === this.player() ? profile : undefined;
  });
  readonly name: Signal<string | undefined> = computed(
    () => this.profile()?.name ?? this.givenName() ?? this.saved().name,
  );
  /** Nothing is then sent or claimed until the player asks. */
  readonly isGone: Signal<boolean> = computed(() => this.saved().goneId !== undefined);
  /** The games that are open were played with a key, and whoever has signed in has not said that they are theirs. */
  readonly hasUnjoinedGames: Signal<boolean> = computed(
    () => !!this.player() && !!this.saved().keyName,
  );
  /** Scores are waiting until the player settles on a name. */
  readonly needsName = signal(false);

  /** The part of a query that picks out the player's own entries, once there can be any. */
  readonly ownQuery: Signal<{ mine: true } | { name: string } | undefined> = computed(
    () => {
      if (this.player() ?? this.profile()) return { mine: true };
      const name = this.name();
      return name === undefined || this.needsName() || this.isGone() ? undefined : { name };
    },
    { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );

  constructor() {
    const owner = this.owner();
    const isLaterSignIn = owner && owner !== (this.signedIn.value()?.firstPlayer ?? owner);
    this.saves.keepApartFor(isLaterSignIn ? owner : this.localId);
    // A personal slot must be opened after `keepApartFor`.
    this.slot = this.saves.personalSlot('player', OWN_PLAYER);
    this.api.playerKey = () => this.saved().key;
    this.latestRefresh = this.readMe();
    fromEvent(window, 'focus')
      .pipe(takeUntilDestroyed())
      .subscribe(() => void this.refresh());
  }

  refresh(): Promise<void> {
    return (this.latestRefresh = this.readMe());
  }

  /** Resolves once the server has said who this is, or has failed to. */
  whenKnown(): Promise<void> {
    return this.latestRefresh;
  }

  change(fields: OwnPlayer): void {
    const before = this.slot.read() ?? {};
    const after = { ...before, ...fields };
    if (JSON.stringify(after) !== JSON.stringify(before)) this.slot.write(after);
  }

  /** For a name that the player has typed or confirmed. Someone who was gone begins anew, with a new key. */
  chooseName(name: string): void {
    const key = this.isGone() && this.usesKey() && !this.profile() ? newKey() : this.saved().key;
    this.change({ key, goneId: undefined, ...(!this.givenName() && !this.profile() && { name }) });
    this.needsName.set(false);
  }

  /** Claims a name, or changes the player's. */
  async claim(change: ProfileChange): Promise<ClaimOutcome> {
    // The key is saved first, so that a retry after a lost reply is the same player's.
    if (this.usesKey() && !this.profile()) this.change({ key: this.slot.read()?.key ?? newKey() });
    const body = this.givenName() ? { team: change.team } : change;
    try {
      this.adopt(await firstValueFrom(this.api.send<Profile>('me', { method: 'PUT', body })));
      return 'claimed';
    } catch (error) {
      const status = statusOfFailure(error);
      if (status === 409 && !this.profile()) this.needsName.set(true);
      return status === 409 ? 'taken' : status === 401 ? 'signedOut' : 'failed';
    }
  }

  adopt(profile: Profile, fields?: OwnPlayer): void {
    const ofKey = this.usesKey() && { name: profile.name, keyName: profile.name };
    this.change({ profile, signedInAs: this.player(), ...ofKey, ...fields });
    if (!this.isGone()) this.needsName.set(false);
  }

  mayPostFor({ earnedBy, by = '' }: { earnedBy?: string; by?: string }): boolean {
    if (by !== this.localId) return false;
    if (earnedBy !== undefined) return (this.player() ?? earnedBy) === earnedBy;
    // It was earned before anyone signed in here.
    return !this.player() || !this.keyHolderSlot.value()?.keyName;
  }

  private async readMe(): Promise<void> {
    const before = JSON.stringify(this.slot.read()?.profile);
    const { key } = this.saved();
    const me = await firstValueFrom(this.api.read<Me>('me')).catch(() => undefined);
    if (!me) return;
    this.noteSignIn(me);
    const saved = this.slot.read() ?? {};
    // A claim or a new key may have overtaken this answer.
    if (this.hasChanged() || saved.key !== key || JSON.stringify(saved.profile) !== before) return;
    const lastId = saved.goneId ?? this.profile()?.id;
    const goneId = me.profile?.id === lastId ? undefined : lastId;
    if (me.profile) this.adopt(me.profile, { goneId });
    else if (lastId)
      this.change({ profile: undefined, goneId, ...(this.usesKey() && { keyName: undefined }) });
  }

  private noteSignIn({ player: id, formerPlayer: former, name }: Me): void {
    // With a name header alone, the name is the player.
    const current = id ?? (name && encodeURIComponent(name).replace(/\W/g, '_'));
    const last = this.signedIn.read();
    // A host with no sign-on has nothing worth keeping.
    if (!(current ?? last)) return;
    // Saves that are here under the id of an earlier release must stay this player's.
    const isKnownAsFormer =
      former &&
      ([last?.player, last?.firstPlayer].includes(former) || this.saves.hasKeptApartFor(former));
    const player = isKnownAsFormer ? former : current;
    const replaced = last?.player && last.player !== player ? last.player : undefined;
    this.signedIn.write({ player, name, firstPlayer: last?.firstPlayer ?? replaced });
  }
}
