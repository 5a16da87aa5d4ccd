import { listPages, withoutTrailingText } from '@breakroom/contract';
import { HttpStatus } from '@nestjs/common';
import { Router, type RequestHandler } from 'express';
import serveCompressed from 'express-static-gzip';
import type { ServerResponse } from 'node:http';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { ServedGame } from '../games';
import type { Settings } from '../settings/settings';
import { pageWithPreloads } from './preloads';
import { siteFiles, type SiteFile } from './site-files';

const COMPRESS = { br: brotliCompressSync, gzip: gzipSync };
const ENCODINGS = ['br', 'gzip'] as const;

type Encoding = (typeof ENCODINGS)[number];

/** The build puts a hash of the contents in these names, so they never change. */
export function isHashed(path: string): boolean {
  return /\b(chunk|main|styles|worker)-[\w-]{8}\.\w+(\.br|\.gz)?$/.test(path);
}

/** Serves the built portal's files, and its index page at each path that the portal routes. */
export function portalFiles(
  folder: string,
  settings: Settings,
  games: readonly ServedGame[],
): RequestHandler {
  const serveFile = serveCompressed(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: { cacheControl: false, redirect: false, setHeaders: setCaching },
  });
  const files = siteFiles(folder, settings);
  const send = (name: SiteFile, status = HttpStatus.OK, text = files[name]): RequestHandler => {
    const compressed: Partial<Record<Encoding, Buffer>> = {};
    return (request, response) => {
      response.status(status).type(name).set('Cache-Control', 'no-cache').vary('Accept-Encoding');
      const encoding = ENCODINGS.find((offered) => request.acceptsEncodings(offered));
      if (encoding) response.set('Content-Encoding', encoding);
      response.send(encoding ? (compressed[encoding] ??= COMPRESS[encoding](text)) : text);
    };
  };
  const sendNotFound = send('not-found.html', HttpStatus.NOT_FOUND);
  const withPreloads = pageWithPreloads(folder, files['index.html']);
  const router = Router({ caseSensitive: true });
  const { logo } = settings;
  const offered = games
    .map((game) => ({ ...game, id: game.rules.id }))
    .filter(({ id }) => settings.games?.includes(id) ?? true);
  if (logo)
    router.get(`/${logo.path}`, (_request, response) => {
      response.type(logo.type).set('Cache-Control', 'no-cache').send(logo.bytes);
    });
  for (const page of listPages(offered)) {
    const family = offered.find(({ id }) => id === page.game)?.family ?? page.game;
    router.get(`/${page.path}`, send('index.html', HttpStatus.OK, withPreloads(page, family)));
    // A mail gateway escapes the `#` of a stage's link.
    if (page.extra)
      router.get(`/${page.path}%23:fragment`, ({ params }, response) => {
        response.redirect(`${page.extra}#${encodeURIComponent(params.fragment)}`);
      });
  }
  router
    .get('/index.html', send('index.html'))
    // The service worker checks the page's hash, so it reads this copy, to which no proxy adds a banner.
    .get('/offline-page.txt', (_request, response) => {
      response.type('text').set('Cache-Control', 'no-cache').send(files['index.html']);
    })
    .get('/api/docs', send('api-docs.html'))
    .get('/manifest.webmanifest', send('manifest.webmanifest'))
    .get('/ngsw.json', send('ngsw.json'))
    .use(serveFile)
    .use((request, response, next) => {
      if (request.get('Accept')?.includes('text/html')) sendNotFound(request, response, next);
      else next();
    });

  return (request, response, next) => {
    const isElsewhere = /^\/(api(?!\/docs\/?$)|healthz|readyz|metrics)(\/|$)/.test(request.path);
    if (isElsewhere || !['GET', 'HEAD'].includes(request.method)) {
      next();
      return;
    }
    request.url = withoutTrailingText(request.url);
    router(request, response, next);
  };
}

function setCaching(response: ServerResponse, path: string): void {
  const policy = isHashed(path) ? 'public, max-age=31536000, immutable' : 'no-cache';
  response.setHeader('Cache-Control', policy);
}
