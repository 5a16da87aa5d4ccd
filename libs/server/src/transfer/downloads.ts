import { HttpStatus, Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { tryAgainIn } from '../http/problem';

/** Each holds a page of entries in memory. */
const MAX_AT_ONCE = 8;
const MAX_STALL_MS = 60_000;
const PIECE_LENGTH = 64 * 1024;

/** Sends large files as they are made, and lets other requests in between the pieces. */
@Injectable()
export class Downloads {
  private count = 0;

  async send(response: Response, fileName: string, text: AsyncIterable<string>): Promise<void> {
    if (this.count >= MAX_AT_ONCE) {
      const cause = `${MAX_AT_ONCE} exports are under way.`;
      throw tryAgainIn(MAX_STALL_MS, HttpStatus.SERVICE_UNAVAILABLE, cause);
    }
    this.count++;
    const pieces = inPieces(text);
    try {
      // Until the first piece, a failure can still be answered, and the wait is not a stall.
      const first = await pieces.next();
      response.attachment(fileName).setTimeout(MAX_STALL_MS, () => response.destroy());
      response.write(first.value ?? '');
      await pipeline(pieces, response);
    } catch (error) {
      const hasCallerLeft = (error as NodeJS.ErrnoException).code === 'ERR_STREAM_PREMATURE_CLOSE';
      if (!hasCallerLeft) throw error;
    } finally {
      this.count--;
      await pieces.return(undefined);
    }
  }
}

async function* inPieces(text: AsyncIterable<string>): AsyncGenerator<string, undefined> {
  let piece = '';
  for await (const part of text) {
    if ((piece += part).length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
    await setImmediate();
  }
  yield piece;
}
