import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from './run.mjs';

/** @typedef {{ name: string, folder: string, tags: string[] }} Project */

/**
 * @param {string} folder From the workspace's root.
 * @returns {Project[]}
 */
function projectsUnder(folder) {
  const file = join(root, folder, 'project.json');
  if (existsSync(file)) {
    const { name, tags } = JSON.parse(readFileSync(file, 'utf8'));
    return [{ name, folder, tags }];
  }
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => projectsUnder(posix.join(folder, name)));
}

/** Every app and library. Jest and ESLint both read this list, so none can miss a new one. */
export const PROJECTS = ['apps', 'libs'].flatMap(projectsUnder);
