import { MAX_GIVEN_NAME_LENGTH, readName } from '@breakroom/contract';

/** A file may have a `team` field of someone's own, of any kind. It counts only if it is a name. */
export function teamOf({ team }: { readonly team?: unknown }): string | undefined {
  if (typeof team !== 'string' && typeof team !== 'number') return undefined;
  const reading = readName(String(team), MAX_GIVEN_NAME_LENGTH);
  return reading.ok ? reading.name : undefined;
}
