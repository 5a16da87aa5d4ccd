import { StoreError } from '@breakroom/storage';
import type { Request, RequestHandler, Response } from 'express';
import { randomUUID } from 'node:crypto';
import type { Level, Logger } from 'pino';
import type { Metrics } from './metrics';

/** The status that nginx logs for a request that was given up before its answer. */
const CALLER_LEFT = 499;
const ID_HEADER = 'X-Request-Id';

/** Counts and logs each request. No header or query is logged: they can hold tokens and names. */
export function observeRequests(log: Logger, metrics: Metrics): RequestHandler {
  return (request, response, next) => {
    const start = performance.now();
    const given = request.get(ID_HEADER) ?? '';
    const requestId = /^[\w.:-]{1,128}$/.test(given) ? given : randomUUID();
    const { method } = request;
    // What follows an escaped `#` is a player's own, like a query.
    const [path] = request.path.split('%23');
    response.setHeader(ID_HEADER, requestId);

    response.on('close', () => {
      const ms = performance.now() - start;
      const status = response.headersSent ? response.statusCode : CALLER_LEFT;
      const route = routeOf(request);
      metrics.observe({ method, route, status }, ms / 1000);
      const fields = { requestId, method, path, status, ms: Math.round(ms * 10) / 10 };
      log[levelOf(route, status)](fields, response.writableFinished ? 'answered' : 'cut off');
    });
    next();
  };
}

/** Logs what a 5xx hides from the caller. */
export function reportTo(log: Logger): (error: unknown, response: Response) => void {
  return (error, response) => {
    const requestId = response.getHeader(ID_HEADER);
    if (error instanceof StoreError) log.error({ requestId }, error.message);
    else log.error({ requestId, err: error }, 'unexpected error');
  };
}

/** The pattern and not the path, so that callers cannot add series to the metrics. */
function routeOf(request: Request): string {
  const path = (request.route as { path: unknown } | undefined)?.path;
  return typeof path === 'string' ? path : 'other';
}

/** Files and probes would drown the rest. */
function levelOf(route: string, status: number): Level {
  return status >= 400 || route.startsWith('/api/') ? 'info' : 'debug';
}
