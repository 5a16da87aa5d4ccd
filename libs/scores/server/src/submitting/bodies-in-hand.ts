import { HttpStatus } from '@nestjs/common';
import { tryAgainIn } from '../http/problem';
import { MEGABYTE } from '../http/read-body';

const MAX_BYTES = 64 * MEGABYTE;
/** A body may take this share of the room that is left, so a shorter one always finds some. */
const SHARE = 1 / 8;
const RETRY_MS = 10_000;

/** The bytes of the submissions that are arriving, or are waiting to be verified and stored. */
export class BodiesInHand {
  private bytes = 0;

  /** Throws unless there is room for a body of `size`, of which `held` bytes are in hand. */
  checkRoom(size: number, held = 0): void {
    if (size <= (MAX_BYTES - this.bytes + held) * SHARE) return;
    const cause = 'Too much is waiting to be verified.';
    throw tryAgainIn(RETRY_MS, HttpStatus.SERVICE_UNAVAILABLE, cause);
  }

  add(bytes: number): void {
    this.bytes += bytes;
  }

  release(bytes: number): void {
    this.bytes -= bytes;
  }
}
