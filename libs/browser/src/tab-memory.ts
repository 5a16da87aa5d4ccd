export interface TabMemory {
  read(): string | undefined;
  write(text: string): void;
}

/** A text that lasts through a reload and that no other tab sees. It is nothing to miss if lost. */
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
    read: () => attempt(() => sessionStorage.getItem(key)) ?? undefined,
    write: (text) => {
      attempt(() => {
        sessionStorage.setItem(key, text);
      });
    },
  };
}
