import { Database } from '@breakroom/storage';
import { HttpStatus, Injectable, type NestMiddleware } from '@nestjs/common';
import type { NextFunction, Request, Response } from 'express';
import { DailyService } from '../daily/daily.service';

const MAX_KEPT = 200;
const HEADERS = { 'Content-Type': 'application/json; charset=utf-8', 'Cache-Control': 'no-cache' };

/** Answers a board's address with the bytes that it got last, until anything is written. */
@Injectable()
export class KeptBoards implements NestMiddleware {
  private readonly kept = new Map<string, { etag: string; bytes: Buffer }>();
  private revision: number | undefined;

  constructor(
    private readonly database: Database,
    private readonly daily: DailyService,
  ) {}

  use(request: Request, response: Response, next: NextFunction): void {
    const { revision } = this.database;
    if (revision !== this.revision || this.kept.size >= MAX_KEPT) this.kept.clear();
    this.revision = revision;
    // An address may say `day=today`.
    const key = `${this.daily.today()} ${request.url}`;
    const kept = this.kept.get(key);
    if (kept) {
      response.setHeader('ETag', kept.etag);
      if (request.fresh)
        response.writeHead(HttpStatus.NOT_MODIFIED, { 'Cache-Control': 'no-cache' }).end();
      else
        response
          .writeHead(HttpStatus.OK, { ...HEADERS, 'Content-Length': kept.bytes.length })
          .end(kept.bytes);
      return;
    }

    const send = response.send.bind(response);
    response.send = (json: string) => {
      send(json);
      // An error, and an answer that depends on who asks, say `no-store`.
      const isShared = response.get('Cache-Control') === HEADERS['Cache-Control'];
      if (isShared && revision !== undefined && revision === this.database.revision)
        this.kept.set(key, { etag: response.get('ETag') ?? '', bytes: Buffer.from(json) });
      return response;
    };
    next();
  }
}
