import { signal, type Signal } from '@angular/core';
import { Subject, type Observable } from 'rxjs';
import type * as z from 'zod/mini';
import type { SafeStorage } from './safe-storage';

export type SaveFault = 'damaged' | 'newer';

type Fields = Record<string, unknown>;

export interface SaveFormat<Value extends object> {
  readonly version: number;
  /** For each older version, the step that turns its fields into those of the next. */
  readonly migrations?: Readonly<Record<number, (fields: Fields) => Fields>>;
  readonly schema: z.ZodMiniType<Value>;
  /** Reads the part of a damaged value that is worth going on with. */
  readonly salvage?: z.ZodMiniType<Value>;
}

/** One versioned, validated value in the browser's storage. */
export class SaveSlot<Value extends object> {
  private readonly current = signal<Value | undefined>(undefined);
  private readonly otherTabWrites = new Subject<void>();

  /** For showing. Use `read` before changing it, because another tab may just have done so. */
  readonly value: Signal<Value | undefined> = this.current.asReadonly();
  readonly otherTabWrites$: Observable<void> = this.otherTabWrites.asObservable();

  constructor(
    private readonly key: string,
    private readonly format: SaveFormat<Value>,
    private readonly storage: SafeStorage,
    private readonly onFault: (fault: SaveFault) => void,
  ) {
    this.read();
  }

  /** The stored value. One that cannot be used is set aside. */
  read(): Value | undefined {
    const reading = this.parseStored(this.format.schema);
    if (typeof reading === 'string') {
      const rest = this.format.salvage && this.parseStored(this.format.salvage);
      this.setAside(reading);
      if (typeof rest === 'object') this.write(rest);
      return this.current();
    }
    this.current.set(reading);
    return reading;
  }

  write(value: Value): void {
    this.storage.write(this.key, JSON.stringify({ version: this.format.version, ...value }));
    this.current.set(value);
  }

  /** Empties the slot, keeps its text under another key, and tells the player. */
  setAside(fault: SaveFault): void {
    this.storage.move(this.key, `${this.key}:kept:${Date.now()}`);
    this.current.set(undefined);
    this.onFault(fault);
  }

  /** An idle tab leaves alone what it cannot read: a newer release may be playing in the other. */
  followOtherTab(): void {
    const reading = this.parseStored(this.format.schema);
    if (typeof reading === 'string') return;
    this.current.set(reading);
    this.otherTabWrites.next();
  }

  private parseStored(schema: z.ZodMiniType<Value>): Value | SaveFault | undefined {
    const text = this.storage.read(this.key);
    if (text === null) return undefined;
    try {
      const { version, ...stored } = JSON.parse(text) as Fields;
      if (typeof version !== 'number') return 'damaged';
      if (version > this.format.version) return 'newer';
      let fields: Fields | undefined = stored;
      for (let from = version; fields && from < this.format.version; from++)
        fields = this.format.migrations?.[from]?.(fields);
      return schema.safeParse(fields).data ?? 'damaged';
    } catch {
      return 'damaged';
    }
  }
}
