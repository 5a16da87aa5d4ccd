import type { Position } from '@breakroom/storage';
import { HttpStatus } from '@nestjs/common';
import { HttpProblem } from './problem';

const CURSOR = /^(\d{1,16}) ([1-9]\d{3}-\S+) ([\w-]+)$/;

/** A cursor is a place in the order, not an offset, so new scores never repeat or hide an entry. */
export function encodeCursor({ score, date, id }: Position): string {
  return Buffer.from(`${score} ${date} ${id}`).toString('base64url');
}

export function decodeCursor(cursor: string): Position {
  const [, score, date, id] = CURSOR.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (score && date && id && new Date(date).toJSON() === date) {
    return { score: Number(score), date, id };
  }
  throw new HttpProblem(HttpStatus.BAD_REQUEST, '"cursor" must be the "next" of the page before.');
}
