import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export type RebasedFile = 'index.html' | 'not-found.html' | 'api-docs.html' | 'ngsw.json';

/** The few built files that depend on the base path. Every URL in the others is relative. */
export function rebase(folder: string, basePath: string): Record<RebasedFile, string> {
  const read = (name: RebasedFile): string => readFileSync(join(folder, name), 'utf8');
  const page = (name: RebasedFile): string =>
    read(name).replace('<base href="/"', () => `<base href="${basePath}"`);

  const index = page('index.html');
  return {
    'index.html': index,
    'not-found.html': page('not-found.html'),
    'api-docs.html': page('api-docs.html'),
    // The service worker checks the index page against the hash in its manifest.
    'ngsw.json': read('ngsw.json').replace(hash('sha1', read('index.html')), hash('sha1', index)),
  };
}
