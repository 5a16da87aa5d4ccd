import { HttpStatus, Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { setImmediate } from 'node:timers/promises';
import { tryAgainIn } from '../http/problem';
import { MEGABYTE } from '../http/read-body';

const MAX_BYTES = 32 * MEGABYTE;
/** A reply up to this size fits in the connection's own buffer, so it is never refused. */
const SHORT_BYTES = 64 * 1024;
const MAX_STALL_MS = 60_000;
const RETRY_MS = 10_000;

/** Large replies that are on their way. Everyone who is reading the same one shares its bytes. */
@Injectable()
export class PendingReplies {
  private readonly replies = new Map<string, { body: Promise<Buffer>; readers: number }>();
  private bytes = 0;
  private lastTurn = Promise.resolve();

  /** `size` is about that of the JSON. `read` is not called if the caller has it already. */
  async sendJson(
    response: Response,
    etag: string,
    size: number,
    read: () => Promise<object>,
  ): Promise<void> {
    const { socket } = response.req;
    if (response.set('ETag', etag).req.fresh || socket.destroyed) {
      response.status(HttpStatus.NOT_MODIFIED).end();
      return;
    }
    let reply = this.replies.get(etag);
    if (!reply) {
      if (size > SHORT_BYTES && this.bytes + size > MAX_BYTES)
        throw tryAgainIn(
          RETRY_MS,
          HttpStatus.SERVICE_UNAVAILABLE,
          'Too many long replays are being read.',
        );
      reply = { body: read().then((value) => Buffer.from(JSON.stringify(value))), readers: 0 };
      this.replies.set(etag, reply);
      this.bytes += size;
    }

    const shared = reply;
    shared.readers++;
    let isReleased = false;
    const release = (): void => {
      socket.off('close', release);
      if (isReleased) return;
      isReleased = true;
      if (--shared.readers > 0) return;
      this.replies.delete(etag);
      this.bytes -= size;
    };
    // A response that is queued behind another on its connection never closes by itself.
    socket.setMaxListeners(0).on('close', release);
    response.once('close', release).setTimeout(MAX_STALL_MS, () => response.destroy());
    const body = await shared.body;
    // Long replies take turns with other requests, because handing one over takes milliseconds.
    if (size > SHORT_BYTES) await (this.lastTurn = this.lastTurn.then(() => setImmediate()));
    response.type('json').send(body);
  }
}
