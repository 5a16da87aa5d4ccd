import { Injectable, computed, inject, linkedSignal, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Saves, type SaveSlot } from '@breakroom/browser';
import type { Me } from '@breakroom/contract';
import { ApiClient, injectSignedInSlot } from '@breakroom/web/api';
import { catchError, firstValueFrom, fromEvent, of } from 'rxjs';
import * as z from 'zod/mini';

/** Who is playing. The last answer from sign-on is saved, so that scores earned offline have an owner. */
@Injectable({ providedIn: 'root' })
export class Identity {
  private readonly api = inject(ApiClient);
  private readonly saves = inject(Saves);
  private readonly signedIn = injectSignedInSlot();
  private readonly typed: SaveSlot<{ name: string }>;

  readonly player: Signal<string | undefined> = computed(
    () => this.signedIn.value()?.player ?? undefined,
  );
  /** The player whose saves this page has open: the first one seen since it loaded. */
  readonly owner: Signal<string | undefined> = linkedSignal({
    source: this.player,
    computation: (player, previous?: { value: string | undefined }) =>
      player && (previous?.value ?? player),
  });
  /** Whether someone other than the owner has signed in. */
  readonly hasChanged: Signal<boolean> = computed(() => this.owner() !== this.player());
  readonly givenName: Signal<string | undefined> = computed(
    () => this.signedIn.value()?.name ?? undefined,
  );
  readonly name: Signal<string | undefined> = computed(
    () => this.givenName() ?? this.typed.value()?.name,
  );

  /** The part of a query that picks out the player's own entries, once there can be any. */
  readonly ownQuery: Signal<{ mine: true } | { name: string } | undefined> = computed(() => {
    if (this.player()) return { mine: true };
    const name = this.name();
    return name === undefined ? undefined : { name };
  });

  constructor() {
    const owner = this.owner();
    if (owner && owner !== (this.signedIn.value()?.firstPlayer ?? owner))
      this.saves.keepApartFor(owner);
    // A personal slot must be opened after `keepApartFor`.
    this.typed = this.saves.personalSlot('player', {
      version: 1,
      schema: z.object({ name: z.string() }),
    });
    void this.refresh();
    fromEvent(window, 'focus')
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        if (this.player()) void this.refresh();
      });
  }

  async refresh(): Promise<void> {
    const me = await firstValueFrom(this.api.read<Me>('me').pipe(catchError(() => of(undefined))));
    const last = this.signedIn.read();
    // A host with no sign-on has nothing worth keeping.
    if (!me || !(me.player ?? me.name ?? last)) return;
    const { name, formerPlayer: former } = me;
    // Saves that are here under the id of an earlier release must stay this player's.
    const isKnownAsFormer =
      former &&
      ([last?.player, last?.firstPlayer].includes(former) || this.saves.hasKeptApartFor(former));
    const player = isKnownAsFormer ? former : me.player;
    const replaced = last?.player && last.player !== player ? last.player : undefined;
    this.signedIn.write({ player, name, firstPlayer: last?.firstPlayer ?? replaced });
  }

  rememberName(name: string): void {
    if (name !== this.givenName()) this.typed.write({ name });
  }

  mayPostFor(earnedBy: string | undefined): boolean {
    return earnedBy === undefined || (this.player() ?? earnedBy) === earnedBy;
  }
}
