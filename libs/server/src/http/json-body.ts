import { HttpStatus } from '@nestjs/common';
import type { Request } from 'express';
import type * as z from 'zod/mini';
import { HttpProblem } from './problem';
import { readWholeBody } from './read-body';
import { validate } from './validate';

const LIMITS = { maxBytes: 64 * 1024, maxSilenceMs: 10_000, maxMs: 60_000 };
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Reads and validates a small body. */
export async function readJsonBody<Value>(
  request: Request,
  schema: z.ZodMiniType<Value>,
): Promise<Value> {
  return validate(schema, parseJson(await readWholeBody(request, LIMITS)), 'The body');
}

/** Unlike Express's own parser, it refuses bad UTF-8, which would otherwise garble a name. */
export function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `JSON: ${error.message}` : 'UTF-8';
    throw new HttpProblem(HttpStatus.BAD_REQUEST, `The body is not valid ${cause}.`);
  }
}
