import { API_SCHEMAS } from '@breakroom/contract';
import { HttpStatus, createParamDecorator } from '@nestjs/common';
import type { Request } from 'express';
import { HttpProblem } from './problem';
import { readWholeBody } from './read-body';
import { validate } from './validate';

const LIMITS = { maxBytes: 64 * 1024, maxSilenceMs: 10_000, maxMs: 60_000 };
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Reads and validates a small body. Unlike `@Body()`, it reads nothing until the guards have passed. */
export const ValidBody = createParamDecorator(async (name: keyof typeof API_SCHEMAS, context) => {
  const bytes = await readWholeBody(context.switchToHttp().getRequest<Request>(), LIMITS);
  return validate<unknown>(API_SCHEMAS[name], parseJson(bytes), 'The body');
});

/** Unlike Express's own parser, it refuses bad UTF-8, which would otherwise garble a name. */
export function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `JSON: ${error.message}` : 'UTF-8';
    throw new HttpProblem(HttpStatus.BAD_REQUEST, `The body is not valid ${cause}.`);
  }
}
