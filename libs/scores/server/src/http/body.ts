import { HttpStatus } from '@nestjs/common';
import { raw, type Request, type Response } from 'express';
import { HttpProblem } from './problem';

const MEGABYTE = 2 ** 20;

export type BodyReader = (request: Request, response: Response) => Promise<Buffer>;

/** A route calls its reader only once it has no other reason to refuse the request. */
export function bodyReader(maxBytes: number): BodyReader {
  const read = raw({ type: () => true, limit: maxBytes });
  const limit = maxBytes % MEGABYTE === 0 ? `${maxBytes / MEGABYTE} MB` : `${maxBytes} bytes`;

  return async (request, response) => {
    if (!/^application\/json\s*(;|$)/i.test(request.get('Content-Type') ?? '')) {
      throw new HttpProblem(
        HttpStatus.UNSUPPORTED_MEDIA_TYPE,
        '"Content-Type" must be application/json.',
      );
    }
    const error = await new Promise<unknown>((resolve) => {
      read(request, response, resolve);
    });
    if (!error) return (request.body as Buffer | undefined) ?? Buffer.alloc(0);

    const { status, message } = error as { status: HttpStatus; message: string };
    throw status === HttpStatus.PAYLOAD_TOO_LARGE
      ? new HttpProblem(status, `The body must be at most ${limit}.`)
      : new HttpProblem(HttpStatus.BAD_REQUEST, `The body cannot be read: ${message}.`);
  };
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Unlike Express's own parser, it refuses bad UTF-8, which would otherwise garble a name. */
export function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `JSON: ${error.message}` : 'UTF-8';
    throw new HttpProblem(HttpStatus.BAD_REQUEST, `The body is not valid ${cause}.`);
  }
}
