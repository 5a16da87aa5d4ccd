/** LocalStorage that never throws. What it cannot store, it holds in memory for this visit. */
export class SafeStorage {
  /** For each key that could not be written: its text, and the stored text that this replaces. */
  private readonly held = new Map<string, { text: string | null; replaces: string | null }>();
  /** Keys whose stored text must survive, because no copy of it could be made. */
  private readonly guarded = new Set<string>();

  constructor(private readonly onFailure: () => void) {}

  read(key: string): string | null {
    const stored = this.readStored(key);
    const held = this.held.get(key);
    return held?.replaces === stored ? held.text : stored;
  }

  /** Null removes the key. */
  write(key: string, text: string | null): void {
    if (!this.guarded.has(key) && this.tryWrite(key, text)) this.held.delete(key);
    else this.held.set(key, { text, replaces: this.readStored(key) });
  }

  /** Empties a key, and keeps its text under another. */
  move(key: string, toKey: string): void {
    if (!this.tryWrite(toKey, this.read(key))) this.guarded.add(key);
    this.write(key, null);
  }

  keys(): string[] {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  }

  private readStored(key: string): string | null {
    try {
      return localStorage.getItem(key);
    } catch {
      this.onFailure();
      return null;
    }
  }

  private tryWrite(key: string, text: string | null): boolean {
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      return true;
    } catch {
      this.onFailure();
      return false;
    }
  }
}
