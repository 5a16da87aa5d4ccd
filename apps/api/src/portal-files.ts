import { HttpStatus } from '@nestjs/common';
import type { RequestHandler } from 'express';
import serveCompressed from 'express-static-gzip';
import type { ServerResponse } from 'node:http';

/** The build puts a hash of the contents in these names, so they never change. */
const HASHED_NAME = /\b(chunk|main|styles)-[\w-]{8}\.\w+(\.br|\.gz)?$/;

/** Serves the built portal's files, and its index page for the lobby and under each game's path. */
export function portalFiles(folder: string, gameIds: readonly string[]): RequestHandler {
  const serveFile = serveCompressed(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: { cacheControl: false, redirect: false, setHeaders: setCaching },
  });
  const pageRoots = new Set(['', ...gameIds]);

  return (request, response, next) => {
    if (!['GET', 'HEAD'].includes(request.method) || /^\/api(\/|$)/.test(request.path)) {
      next();
      return;
    }
    const isPage = !request.path.includes('.');
    if (isPage && pageRoots.has(request.path.split('/')[1] ?? '')) {
      request.url = '/index.html';
    } else if (isPage && request.get('Accept')?.includes('text/html')) {
      request.url = '/not-found.html';
      response.status(HttpStatus.NOT_FOUND);
    }
    serveFile(request, response, next);
  };
}

function setCaching(response: ServerResponse, path: string): void {
  const policy = HASHED_NAME.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache';
  response.setHeader('Cache-Control', policy);
}
