import type { Problem } from '@breakroom/contract';
import { StoreError } from '@breakroom/storage';
import {
  Catch,
  HttpException,
  HttpStatus,
  type ArgumentsHost,
  type ExceptionFilter,
} from '@nestjs/common';
import type { Response } from 'express';
import { STATUS_CODES } from 'node:http';

/** These may have been set for the file that an error replaces. */
const FILE_HEADERS = ['Content-Disposition', 'Content-Encoding', 'ETag', 'Last-Modified'];

interface ProblemExtras extends Partial<Pick<Problem, 'type' | 'fields' | 'sheet'>> {
  readonly headers?: Readonly<Record<string, string>>;
}

/** A refusal whose message is fit for the caller: it names the field and the cause. */
export class HttpProblem extends HttpException {
  constructor(
    status: HttpStatus,
    detail: string,
    readonly extras: ProblemExtras = {},
  ) {
    super(detail, status);
  }
}

export function badField(field: string, cause: string): HttpProblem {
  return new HttpProblem(HttpStatus.BAD_REQUEST, `"${field}" ${cause}.`, { fields: [field] });
}

/** A refusal that waiting cures. */
export function tryAgainIn(ms: number, status: HttpStatus, cause: string): HttpProblem {
  const seconds = Math.ceil(ms / 1000);
  return new HttpProblem(status, `${cause} Try again in ${seconds} s.`, {
    headers: { 'Retry-After': String(seconds) },
  });
}

/** Answers every error as RFC 9457 describes. What the caller must not see goes to `report`. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly report: (error: unknown, response: Response) => void) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const [status, detail] = explain(error);
    if (status >= 500 && !(error instanceof HttpProblem)) this.report(error, response);
    if (response.headersSent) {
      // Cutting the connection is the only way left to say that a download is not whole.
      response.destroy();
      return;
    }
    const {
      type = 'about:blank',
      headers,
      ...more
    } = error instanceof HttpProblem ? error.extras : {};
    const problem: Problem = {
      type,
      title: STATUS_CODES[status] ?? 'Error',
      status,
      detail,
      ...more,
    };
    for (const name of FILE_HEADERS) response.removeHeader(name);
    response.set({ ...headers, 'Cache-Control': 'no-store' });
    response.status(status).type('application/problem+json').json(problem);
  }
}

function explain(error: unknown): [status: number, detail: string] {
  if (error instanceof HttpException) return [error.getStatus(), error.message];
  if (isExpressRefusal(error)) return [error.status, error.message];
  if (error instanceof StoreError) {
    const detail =
      "The score store cannot write or be reached: it may be full, at --max-storage, or away. The server's log has the cause.";
    return [HttpStatus.SERVICE_UNAVAILABLE, `${detail} Try again later.`];
  }
  return [HttpStatus.INTERNAL_SERVER_ERROR, "An unexpected error is in the server's log."];
}

/** Express and its middleware mark an error that is the caller's doing with `expose`. */
function isExpressRefusal(error: unknown): error is Error & { status: number } {
  return error instanceof Error && 'status' in error && 'expose' in error && error.expose === true;
}
