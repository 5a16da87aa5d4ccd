import { HttpStatus, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { BadRequestLimiter } from './bad-request-limiter';
import type { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { MEGABYTE, declaredBytes, encodingOf, isCompressed, readBody } from '../http/read-body';
import { PendingBodies } from './pending-bodies';

const LIMITS = { maxBytes: 4 * MEGABYTE, maxSilenceMs: 10_000, maxMs: 120_000 };
/** Parsing costs by the value, not by the byte. A submission has at most seven. */
const MAX_VALUES = 10_000;
const VALUE_MARKS = [...Buffer.from('[{,')];

/** A body whose bytes count as pending, because they are in memory until it is stored. */
interface Received<Body> {
  readonly body: Body;
  /** Call it once the request is answered, with the error if it was refused. */
  finish(error?: unknown): void;
}

/**
 * Reads runs and saves, within limits on time, bytes and bad requests. As a Nest interceptor it would
 * add about a tenth to the cost of a post.
 */
@Injectable()
export class LargeBodyReader {
  constructor(
    private readonly bodies: PendingBodies,
    private readonly badRequests: BadRequestLimiter,
  ) {}

  /** Reads a body, and holds its room until `use` is done. */
  async use<Body, Result>(
    request: Request,
    caller: Caller,
    parse: (bytes: Buffer) => Body,
    use: (body: Body) => Promise<Result>,
  ): Promise<Result> {
    const received = await this.receive(request, caller, parse);
    const result = await use(received.body).catch((error: unknown) => {
      received.finish(error);
      throw error;
    });
    received.finish();
    return result;
  }

  private async receive<Body>(
    request: Request,
    caller: Caller,
    parse: (bytes: Buffer) => Body,
  ): Promise<Received<Body>> {
    // Only a compressed body costs more to receive than to send. No browser sends one.
    if (isCompressed(request)) this.badRequests.check(caller);
    const held = { bytes: 0 };
    const finish = (error: unknown, countsAsBad = isCompressed(request)): void => {
      this.bodies.release(held.bytes);
      if (!countsAsBad || !(error instanceof HttpProblem) || error.getStatus() >= 500) return;
      // Past the limit, its 429 takes the place of this error.
      this.badRequests.check(caller);
      this.badRequests.spend(caller);
    };
    try {
      return { body: parse(await this.read(request, held)), finish };
    } catch (error) {
      finish(error, true);
      throw error;
    }
  }

  private async read(request: Request, held: { bytes: number }): Promise<Buffer> {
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
      return Buffer.concat(chunks);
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
