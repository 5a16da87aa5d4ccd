import { wasReloaded } from './page';

export interface TabMemory {
  read(): string | undefined;
  write(text: string): void;
  clear(): void;
}

/** A text for after a reload of this page, which no other tab sees. It is nothing to miss if lost. */
export function tabMemory(name: string): TabMemory {
  const key = `breakroom:${name}`;
  const attempt = <Result>(use: () => Result): Result | undefined => {
    try {
      return use();
    } catch {
      return undefined;
    }
  };
  return {
    read: () => attempt(() => (wasReloaded() ? sessionStorage.getItem(key) : null)) ?? undefined,
    clear: () => {
      attempt(() => {
        sessionStorage.removeItem(key);
      });
    },
    write: (text) => {
      attempt(() => {
        sessionStorage.setItem(key, text);
      });
    },
  };
}
