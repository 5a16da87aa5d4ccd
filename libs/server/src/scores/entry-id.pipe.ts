import { HttpStatus, type PipeTransform } from '@nestjs/common';
import { HttpProblem } from '../http/problem';

export const NO_SUCH_ENTRY = { 404: 'There is no such entry.' };

export function noSuchEntry(): HttpProblem {
  return new HttpProblem(HttpStatus.NOT_FOUND, '"id" matches no entry.');
}

/** Keeps from the store what cannot be an id: PostgreSQL would refuse a NUL. */
export class EntryIdPipe implements PipeTransform<string, string> {
  transform(id: string): string {
    if (/^[\w-]+$/.test(id)) return id;
    throw noSuchEntry();
  }
}
