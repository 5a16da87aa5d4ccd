import { HttpStatus } from '@nestjs/common';
import { raw, type NextFunction, type Request, type Response } from 'express';
import { HttpProblem } from './problem';

const MAX_BODY_MEGABYTES = 4;
const readBytes = raw({ type: () => true, limit: `${MAX_BODY_MEGABYTES}mb` });

/** Unlike Express's own parser, it refuses bad UTF-8, which would otherwise garble a name. */
export function jsonBody(request: Request, response: Response, next: NextFunction): void {
  if (!/^application\/json\s*(;|$)/i.test(request.get('Content-Type') ?? '')) {
    throw new HttpProblem(
      HttpStatus.UNSUPPORTED_MEDIA_TYPE,
      '"Content-Type" must be application/json.',
    );
  }
  readBytes(request, response, (error?: unknown) => {
    next(error ? explainReadError(error) : parseInPlace(request));
  });
}

function explainReadError(error: unknown): unknown {
  if ((error as { status?: HttpStatus }).status !== HttpStatus.PAYLOAD_TOO_LARGE) return error;
  return new HttpProblem(
    HttpStatus.PAYLOAD_TOO_LARGE,
    `The body must be at most ${MAX_BODY_MEGABYTES} MB.`,
  );
}

function parseInPlace(request: Request): HttpProblem | undefined {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(
      request.body as Buffer | undefined,
    );
    request.body = JSON.parse(text) as unknown;
    return undefined;
  } catch (error) {
    const cause = error instanceof SyntaxError ? `JSON: ${error.message}` : 'UTF-8';
    return new HttpProblem(HttpStatus.BAD_REQUEST, `The body is not valid ${cause}.`);
  }
}
