import type { Submission } from '@breakroom/contract';
import { HttpStatus, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { BadRequestLimiter } from '../callers/bad-request-limiter';
import type { Caller } from '../callers/caller';
import { HttpProblem } from '../http/problem';
import { MEGABYTE, declaredBytes, encodingOf, isCompressed, readBody } from '../http/read-body';
import { PendingBodies } from './pending-bodies';
import { parseSubmission } from './parse-submission';

const LIMITS = { maxBytes: 4 * MEGABYTE, maxSilenceMs: 10_000, maxMs: 120_000 };
/** Parsing costs by the value, not by the byte. A submission has at most seven. */
const MAX_VALUES = 10_000;
const VALUE_MARKS = [...Buffer.from('[{,')];

/** Reads submissions, with limits on buffered bytes, time and invalid requests. */
@Injectable()
export class Intake {
  private readonly bodies = new PendingBodies();

  constructor(private readonly badRequests: BadRequestLimiter) {}

  /** The request's body counts as pending until `handle` has settled. */
  async receive<Result>(
    request: Request,
    caller: Caller,
    handle: (submission: Submission) => Promise<Result>,
  ): Promise<Result> {
    // Only a compressed body costs more to receive than to send. No browser sends one.
    if (isCompressed(request)) this.badRequests.check(caller);
    const held = { bytes: 0 };
    let submission: Submission | undefined;
    try {
      submission = await this.read(request, caller, held);
      return await handle(submission);
    } catch (error) {
      const isCallersFault = error instanceof HttpProblem && error.getStatus() < 500;
      if (isCallersFault && (!submission || isCompressed(request))) {
        // Past the limit, its 429 takes the place of this error.
        this.badRequests.check(caller);
        this.badRequests.spend(caller);
      }
      throw error;
    } finally {
      this.bodies.release(held.bytes);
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
