import { MAX_LIMIT } from '@breakroom/contract';

const PAGE_SIZE = 25;
const COMPACT_SIZE = 5;

/** Whether a host page has asked for only a heading and rows. */
export function isCompact(): boolean {
  return new URLSearchParams(location.search).get('embed') === 'compact';
}

/** How many rows a board or a cup shows, given the `limit` in its address. */
export function pageSizeFor(limit: string | null): number {
  const count = Math.floor(Number(limit));
  if (count >= 1) return Math.min(count, MAX_LIMIT);
  return isCompact() ? COMPACT_SIZE : PAGE_SIZE;
}
