import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.mjs';

/**
 * @param {string} path A lock file.
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  const file = join(root, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/**
 * Installs the dependencies unless npm's own record of `node_modules` matches the lock file.
 * @returns {void}
 */
export function installIfStale() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
  if (isCurrent) return;

  console.log('Installing dependencies…');
  // On Windows npm is a batch file, which only a shell can start.
  run('npm ci --include=dev --no-audit --no-fund', [], { shell: true });
}
