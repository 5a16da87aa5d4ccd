import type { Problem } from '@breakroom/scores/contract';
import { StoreError } from '@breakroom/scores/store';
import {
  Catch,
  HttpException,
  HttpStatus,
  Logger,
  type ArgumentsHost,
  type ExceptionFilter,
} from '@nestjs/common';
import type { Response } from 'express';
import { STATUS_CODES } from 'node:http';

/** A refusal whose message is fit for the caller: it names the field and the cause. */
export class HttpProblem extends HttpException {
  constructor(status: HttpStatus, detail: string) {
    super(detail, status);
  }
}

/** Answers every error as RFC 9457 describes. What the caller must not see goes to the log. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  private readonly logger = new Logger('Breakroom');

  catch(error: unknown, host: ArgumentsHost): void {
    const [status, detail] = this.explain(error);
    const title = STATUS_CODES[status] ?? 'Error';
    const problem: Problem = { type: 'about:blank', title, status, detail };
    const response = host.switchToHttp().getResponse<Response>();
    response.status(status).type('application/problem+json').json(problem);
  }

  private explain(error: unknown): [status: number, detail: string] {
    if (error instanceof HttpException) return [error.getStatus(), error.message];
    if (isExpressRefusal(error)) return [error.status, error.message];
    if (error instanceof StoreError) {
      this.logger.error(error.message);
      return [HttpStatus.SERVICE_UNAVAILABLE, 'The score store cannot write. Try again later.'];
    }
    this.logger.error(error);
    return [HttpStatus.INTERNAL_SERVER_ERROR, "An unexpected error is in the server's log."];
  }
}

/** Express and its middleware mark an error that is the caller's doing with `expose`. */
function isExpressRefusal(error: unknown): error is Error & { status: number } {
  return error instanceof Error && 'status' in error && 'expose' in error && error.expose === true;
}
