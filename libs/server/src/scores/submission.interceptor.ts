import type { Submission } from '@breakroom/contract';
import {
  HttpStatus,
  Inject,
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { Request } from 'express';
import { lastValueFrom, of, type Observable } from 'rxjs';
import { BadRequestLimiter } from '../limits/bad-request-limiter';
import { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { MEGABYTE, declaredBytes, encodingOf, isCompressed, readBody } from '../http/read-body';
import { PendingBodies } from '../limits/pending-bodies';
import { OPTIONS, type ServerOptions } from '../options';
import { parseSubmission } from './parse-submission';

const LIMITS = { maxBytes: 4 * MEGABYTE, maxSilenceMs: 10_000, maxMs: 120_000 };
/** Parsing costs by the value, not by the byte. A submission has at most seven. */
const MAX_VALUES = 10_000;
const VALUE_MARKS = [...Buffer.from('[{,')];

/**
 * Reads a submission into `request.body`, within limits on time, bytes and bad requests. Its bytes
 * count as pending until the route has answered, because they are in memory until then.
 */
@Injectable()
export class SubmissionInterceptor implements NestInterceptor {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly bodies: PendingBodies,
    private readonly badRequests: BadRequestLimiter,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const request = context.switchToHttp().getRequest<Request>();
    const caller = new Caller(request, this.options);
    // Only a compressed body costs more to receive than to send. No browser sends one.
    if (isCompressed(request)) this.badRequests.check(caller);
    const held = { bytes: 0 };
    try {
      request.body = await this.read(request, caller, held);
      return of(await lastValueFrom(next.handle()));
    } catch (error) {
      const isCallersFault = error instanceof HttpProblem && error.getStatus() < 500;
      if (isCallersFault && (!request.body || isCompressed(request))) {
        // Past the limit, its 429 takes the place of this error.
        this.badRequests.check(caller);
        this.badRequests.spend(caller);
      }
      throw error;
    } finally {
      this.bodies.release(held.bytes);
      // The connection can reach the request for as long as it stays open.
      request.body = undefined;
    }
  }

  private async read(
    request: Request,
    caller: Caller,
    held: { bytes: number },
  ): Promise<Submission> {
    const chunks: Buffer[] = [];
    let values = 0;
    const readChunks = (): Promise<void> =>
      readBody(request, LIMITS, (chunk) => {
        // Only bytes that have come are held, so a body that is promised and not sent takes no room.
        const size = Math.max(declaredBytes(request), held.bytes + chunk.length);
        this.bodies.checkRoom(size, held.bytes);
        this.bodies.add(chunk.length);
        held.bytes += chunk.length;
        chunks.push(chunk);
        if ((values += countValues(chunk)) <= MAX_VALUES) return;
        const detail = `The body must hold at most ${MAX_VALUES} commas and brackets.`;
        throw new HttpProblem(HttpStatus.BAD_REQUEST, detail);
      });
    try {
      await (encodingOf(request) === 'br' ? this.bodies.unpackingBrotli(readChunks) : readChunks());
      return parseSubmission(Buffer.concat(chunks), caller.name);
    } finally {
      // The request's listeners can reach this list for as long as the connection stays open.
      chunks.length = 0;
    }
  }
}

function countValues(chunk: Buffer): number {
  let count = 0;
  for (const mark of VALUE_MARKS) {
    for (let at = chunk.indexOf(mark); at >= 0; at = chunk.indexOf(mark, at + 1)) count++;
  }
  return count;
}
