import { HttpStatus } from '@nestjs/common';
import type { Request, RequestHandler } from 'express';
import serveCompressed from 'express-static-gzip';
import type { ServerResponse } from 'node:http';
import { rebase, type RebasedFile } from './rebase';

/** The build puts a hash of the contents in these names, so they never change. */
export function isHashed(path: string): boolean {
  return /\b(chunk|main|styles|worker)-[\w-]{8}\.\w+(\.br|\.gz)?$/.test(path);
}

/** Serves the built portal's files, and its index page at each path that the portal routes. */
export function portalFiles(
  folder: string,
  basePath: string,
  gameIds: readonly string[],
): RequestHandler {
  const serveFile = serveCompressed(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: { cacheControl: false, redirect: false, setHeaders: setCaching },
  });
  const rebased = rebase(folder, basePath);
  const portalPage = new RegExp(
    `^/((${gameIds.join('|')})(/(scores|daily))?|replay/[\\w-]+|admin)?/?$`,
  );

  function rebasedFileFor(request: Request): RebasedFile | undefined {
    const { path } = request;
    if (/^\/api\/docs\/?$/.test(path)) return 'api-docs.html';
    if (portalPage.test(path) || path === '/index.html') return 'index.html';
    if (path === '/ngsw.json') return 'ngsw.json';
    const isPage = !path.includes('.') && request.get('Accept')?.includes('text/html');
    return isPage ? 'not-found.html' : undefined;
  }

  return (request, response, next) => {
    const isElsewhere = /^\/(api(?!\/docs\/?$)|healthz|readyz|metrics)(\/|$)/.test(request.path);
    if (isElsewhere || !['GET', 'HEAD'].includes(request.method)) {
      next();
      return;
    }
    const name = rebasedFileFor(request);
    if (!name) {
      serveFile(request, response, next);
      return;
    }
    if (name === 'not-found.html') response.status(HttpStatus.NOT_FOUND);
    response.type(name).set('Cache-Control', 'no-cache').send(rebased[name]);
  };
}

function setCaching(response: ServerResponse, path: string): void {
  const policy = isHashed(path) ? 'public, max-age=31536000, immutable' : 'no-cache';
  response.setHeader('Cache-Control', policy);
}
