import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runNx } from './run.mjs';

const SOURCES = [
  'apps',
  'libs',
  'tools',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
];
const STAMP = join(root, 'dist/.stamp');

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Packing adds `bundleDependencies` to `package.json`, which changes nothing in the build.
 * @param {string} file
 * @returns {Buffer | string}
 */
function contentsOf(file) {
  const bytes = readFileSync(join(root, file));
  if (file !== 'package.json') return bytes;
  return JSON.stringify({ ...JSON.parse(bytes.toString()), bundleDependencies: undefined });
}

/**
 * Hashes contents, because a checkout or a copy changes modification times.
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) {
    if (!file.endsWith('.spec.ts')) hash.update(file).update(contentsOf(file));
  }
  return hash.digest('hex');
}

/**
 * Builds both apps unless the sources and the output are as the last build left them.
 * @returns {void}
 */
export function buildIfStale() {
  const sources = fingerprint(SOURCES);
  const stamp = () => `${sources} ${fingerprint(['dist/api', 'dist/portal'])}`;
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp()) return;

  // Standard output is for the server's log, and for the name that `npm pack` prints.
  console.error('Building…');
  runNx(['run-many', '--targets=build'], { stdio: ['inherit', 2, 2] });
  writeFileSync(STAMP, stamp());
}
