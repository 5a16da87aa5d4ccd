import { HttpStatus, Injectable } from '@nestjs/common';
import { tryAgainIn, type HttpProblem } from '../http/problem';
import { MEGABYTE } from '../http/read-body';

const MAX_BYTES = 64 * MEGABYTE;
/** DiskUsage beyond that, for runs of up to about ten minutes. */
const SHORT_RESERVE_BYTES = 16 * MEGABYTE;
const SHORT_BODY_BYTES = 64 * 1024;
/** A body may take this share of the room that is left, so the longest are refused first. */
const SHARE = 1 / 8;
/** Unpacking Brotli takes up to 16 MB, however short the body. */
const MAX_BROTLI_BODIES = 4;
const RETRY_MS = 10_000;

/** The bytes of the submissions that are arriving, or are waiting to be verified and stored. */
@Injectable()
export class PendingBodies {
  private bytes = 0;
  private brotliBodies = 0;

  /** Throws unless there is room for a body of `size`, of which `held` bytes have arrived. */
  checkRoom(size: number, held = 0): void {
    const maxBytes = MAX_BYTES + (size <= SHORT_BODY_BYTES ? SHORT_RESERVE_BYTES : 0);
    if (size > (maxBytes - this.bytes + held) * SHARE) throw tooMuch();
  }

  async unpackingBrotli(read: () => Promise<void>): Promise<void> {
    if (this.brotliBodies >= MAX_BROTLI_BODIES) throw tooMuch();
    this.brotliBodies++;
    await read().finally(() => this.brotliBodies--);
  }

  add(bytes: number): void {
    this.bytes += bytes;
  }

  release(bytes: number): void {
    this.bytes -= bytes;
  }
}

function tooMuch(): HttpProblem {
  const cause = 'Too much is waiting to be verified.';
  return tryAgainIn(RETRY_MS, HttpStatus.SERVICE_UNAVAILABLE, cause);
}
