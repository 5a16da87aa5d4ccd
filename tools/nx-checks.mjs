import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { PROJECTS } from './lib/projects.mjs';
import { root } from './lib/run.mjs';

/**
 * @param {import('./lib/projects.mjs').Project} project
 * @returns {object}
 */
function checksOf({ name, folder }) {
  const files = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' });
  // The portal's own `test` folder needs real browsers, and runs with `npm run e2e`.
  const hasSpecs = files.some(
    (file) => file.endsWith('.spec.ts') && (name !== 'portal' || !file.startsWith('test')),
  );
  return hasSpecs ? { test: { command: `jest --selectProjects ${name}` } } : {};
}

/** An Nx plugin that gives a `test` target to each app and library that has specs. */
export const createNodes = [
  '{apps,libs}/**/project.json',
  () =>
    PROJECTS.map((project) => [
      posix.join(project.folder, 'project.json'),
      { projects: { [project.folder]: { targets: checksOf(project) } } },
    ]),
];
