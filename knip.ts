import type { KnipConfig } from 'knip';

/**
 * Knip runs twice. The second run, with `--production`, sees only the patterns that end in `!`, and so
 * finds code that only tests call. An export that is meant for tests or the benchmark says `@internal`.
 */
export default ({ production }: { production?: boolean }): KnipConfig => ({
  entry: [
    'apps/api/src/{main,replay-worker}.ts!',
    'apps/portal/src/main.ts!',
    'libs/**/*.worker.ts!',
    'libs/storage/src/folder/sqlite-thread.mjs!',
    'bench/{main,server/empty-nest}.ts',
    'libs/server/test/replay-worker.ts',
    'libs/testing/src/site/shifted-clock.mjs',
    'tools/{*,lint/without-types}.mjs',
  ],
  project: [
    '{apps,libs}/**/*.ts!',
    '!{apps,libs}/**/{test,testing}/**!',
    '{bench,cypress,tools,libs/testing}/**/*.{ts,mjs}',
  ],
  // A file may export the types in its signatures, and for its spec what it also uses itself.
  ignoreExportsUsedInFile: {
    interface: true,
    type: true,
    class: production,
    function: production,
    variable: production,
  },
  ignoreDependencies: [
    '@angular-devkit/.*', // Nx runs Angular's builder through them.
    'jest-environment-jsdom', // Angular's preset for Jest names it.
    'openapi-(fetch|typescript)', // A test runs the docs' typed client with them.
    'swagger-ui-dist', // The portal's build copies its files.
    'ts-node', // Jest reads its configuration with it.
  ],
  ignoreIssues: {
    // Knip does not follow this module through the field in which its loader keeps it.
    'libs/games/finger-wag/play/src/effects/{show,cards}.ts': ['exports'],
  },
  // From Jest's aliases Knip would take each library's index for an entry, and trust its exports.
  jest: {
    config: [],
    entry: [
      'jest.config.ts',
      '**/*.spec.ts',
      'libs/testing/src/{global-setup,global-teardown,setup-angular}.ts',
    ],
  },
  // Knip cannot load Cypress's configuration, which imports by alias.
  cypress: { config: [], entry: ['cypress.config.ts', 'cypress/{e2e/*.cy,support/e2e}.ts'] },
});
