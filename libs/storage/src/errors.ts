/** Storage cannot be opened, read or written. The message is one line, for the administrator. */
export class StoreError extends Error {
  static from(error: unknown, context: string): StoreError {
    if (error instanceof StoreError) return error;
    return new StoreError(`${context}: ${messageOf(error)}`, { cause: error });
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A connection that fails on each of a host's addresses has a code but no message. */
export function messageOf(error: unknown): string {
  const { message = '', code } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return message === '' ? (code ?? String(error)) : message;
}
