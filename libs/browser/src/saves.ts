import { Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ReplaySubject, delayWhen, fromEvent, of, type Observable } from 'rxjs';
import { SafeStorage } from './safe-storage';
import { SaveSlot, type SaveFault, type SaveFormat } from './save-slot';

const KEY_PREFIX = 'breakroom:';

export type SaveTrouble = SaveFault | 'not-saved';

/** Everything that the portal keeps in the browser goes through a slot from here. */
@Injectable({ providedIn: 'root' })
export class Saves {
  private readonly troubles = new ReplaySubject<SaveTrouble>();
  private readonly slots = new Map<string, SaveSlot<object>>();
  private readonly gameOpened = new ReplaySubject<void>(1);
  private playerSuffix = '';
  private hasStorageFailed = false;
  private readonly storage = new SafeStorage(() => {
    if (this.hasStorageFailed) return;
    this.hasStorageFailed = true;
    this.troubles.next('not-saved');
  });

  /** What the player should be told, including what happened before subscribing. */
  readonly troubles$: Observable<SaveTrouble> = this.troubles.pipe(
    delayWhen((trouble) => (trouble === 'not-saved' ? this.gameOpened : of(null))),
  );

  constructor() {
    fromEvent<StorageEvent>(window, 'storage')
      .pipe(takeUntilDestroyed())
      .subscribe(({ key }) => this.slots.get(key ?? '')?.followOtherTab());
  }

  /** Whether what is saved would still be there after a reload. */
  get isReliable(): boolean {
    return !this.hasStorageFailed;
  }

  /** A page that only shows scores has nothing to lose, so it is not told that nothing is saved. */
  noteGameOpened(): void {
    this.gameOpened.next();
  }

  /** Gives the personal slots that are opened from now on to a player other than this browser's first. */
  keepApartFor(player: string): void {
    this.playerSuffix = `:player-${player}`;
  }

  hasKeptApartFor(player: string): boolean {
    return this.storage.hasKeyEnding(`:player-${player}`);
  }

  /** For what belongs to whoever played it, where people take turns to sign in. */
  personalSlot<Value extends object>(name: string, format: SaveFormat<Value>): SaveSlot<Value> {
    return this.slot(name + this.playerSuffix, format);
  }

  slot<Value extends object>(name: string, format: SaveFormat<Value>): SaveSlot<Value> {
    const key = KEY_PREFIX + name;
    const slot =
      this.slots.get(key) ??
      new SaveSlot(key, format, this.storage, (fault) => {
        this.troubles.next(fault);
      });
    this.slots.set(key, slot);
    return slot as SaveSlot<Value>;
  }
}
