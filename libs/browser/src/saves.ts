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
  private player = '';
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

  /** Gives the personal slots that are opened from now on to a player. This browser's first is ''. */
  keepApartFor(player: string): void {
    this.player = player;
  }

  hasKeptApartFor(player: string): boolean {
    return this.storage.keys().some((key) => key.endsWith(suffixOf(player)));
  }

  /** For what belongs to whoever played it, where people take turns. */
  personalSlot<Value extends object>(
    name: string,
    format: SaveFormat<Value>,
    player = this.player,
  ): SaveSlot<Value> {
    return this.slot(name + suffixOf(player), format);
  }

  /** A personal slot as it is stored, for copying it without knowing its format. */
  personalText(name: string): string | null {
    return this.storage.read(KEY_PREFIX + name + suffixOf(this.player));
  }

  /** Whoever has the slot open follows, as if another tab had written it. */
  replacePersonalText(name: string, text: string): void {
    const key = KEY_PREFIX + name + suffixOf(this.player);
    this.storage.write(key, text);
    this.slots.get(key)?.followOtherTab();
  }

  /** Deletes the player's slots whose names match, and the copies of them that were kept aside. */
  deletePersonal(names: RegExp): void {
    for (const key of this.storage.keys()) {
      const player = /:player-(\w+)/.exec(key)?.[1] ?? '';
      const isOwn = key.startsWith(KEY_PREFIX) && player === this.player;
      if (isOwn && names.test(key.slice(KEY_PREFIX.length))) this.storage.write(key, null);
    }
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

function suffixOf(player: string): string {
  return player && `:player-${player}`;
}
