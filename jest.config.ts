import type { Config } from 'jest';
import { createCjsPreset } from 'jest-preset-angular/presets/index.js';
import { readFileSync } from 'node:fs';
import { pathsToModuleNameMapper } from 'ts-jest';

const { compilerOptions } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8')) as {
  compilerOptions: { paths: Record<string, string[]> };
};
const moduleNameMapper = pathsToModuleNameMapper(compilerOptions.paths, { prefix: '<rootDir>' });
const specsIn = (...folders: string[]): string[] =>
  folders.map((folder) => `<rootDir>/${folder}/**/*.spec.ts`);

const shared = { moduleNameMapper, restoreMocks: true, roots: ['apps', 'libs', 'tools'] };
// Looking up a global is slow in Jest's sandbox, and simulations look up `Math` a great deal.
const inNode = { ...shared, sandboxInjectedGlobals: ['Math'], transform: { '\\.ts$': 'ts-jest' } };

const config: Config = {
  testTimeout: 30_000,
  projects: [
    {
      ...inNode,
      displayName: 'node',
      testMatch: specsIn(
        'libs/engine',
        'libs/*/{rules,hint}',
        'libs/scores/{contract,store}',
        'tools',
      ),
    },
    {
      ...inNode,
      displayName: 'server',
      testMatch: specsIn('apps/api'),
      globalSetup: '<rootDir>/apps/api/test/build-first.ts',
      globalTeardown: '<rootDir>/libs/testing/src/report-postgres.ts',
    },
    {
      ...inNode,
      displayName: 'real-browser',
      testMatch: specsIn('apps/portal/test'),
    },
    {
      ...createCjsPreset({ tsconfig: 'tsconfig.json' }),
      ...shared,
      displayName: 'browser',
      testMatch: specsIn('libs/{browser,runs,ui,scores/client,scores/pages}', 'libs/*/play'),
      setupFilesAfterEnv: ['<rootDir>/libs/testing/src/setup-angular.ts'],
    },
  ],
};

export default config;
