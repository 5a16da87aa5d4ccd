import type { Entry } from '@breakroom/contract';
import { HttpStatus } from '@nestjs/common';
import type { Owner } from './caller';
import { HttpProblem } from './problem';

/** A place in a board's order. */
export type Position = Pick<Entry, 'score' | 'date' | 'id'>;

export interface PageQuery {
  readonly limit: number;
  readonly after?: Position;
  /** Only this owner's rows, which keep their ranks. */
  readonly owner?: Owner;
  /** Likewise, only this team's. */
  readonly team?: string;
}

const CURSOR = /^(\d{1,16}) ([1-9]\d{3}-\S+) ([\w-]+)$/;

/** A cursor is a place in the order, not an offset, so new scores never repeat or hide an entry. */
function encodeCursor({ score, date, id }: Position): string {
  return Buffer.from(`${score} ${date} ${id}`).toString('base64url');
}

/** Takes more than `limit` items if there is a next page. Gives this page, and the cursor to that one. */
export function pageOf<Item>(
  items: readonly Item[],
  limit: number,
  positionOf: (item: Item) => Position,
): [page: Item[], next: string | null] {
  const last = items.length > limit ? items[limit - 1] : undefined;
  return [items.slice(0, limit), last ? encodeCursor(positionOf(last)) : null];
}

export function decodeCursor(cursor: string | undefined): Position | undefined {
  if (cursor === undefined) return undefined;
  const [, score, date, id] = CURSOR.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (score && date && id && new Date(date).toJSON() === date) {
    return { score: Number(score), date, id };
  }
  throw new HttpProblem(HttpStatus.BAD_REQUEST, '"cursor" must be the "next" of the page before.');
}
