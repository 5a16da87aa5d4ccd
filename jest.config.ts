import type { Config } from 'jest';
import { createCjsPreset } from 'jest-preset-angular/presets/index.js';
import { readFileSync } from 'node:fs';
import { pathsToModuleNameMapper } from 'ts-jest';
import { PROJECTS } from './tools/lib/projects.mjs';

const { compilerOptions } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8')) as {
  compilerOptions: { paths: Record<string, string[]> };
};
const REAL_BROWSER_TESTS = '<rootDir>/apps/portal/test/';

const shared = {
  moduleNameMapper: pathsToModuleNameMapper(compilerOptions.paths, { prefix: '<rootDir>' }),
  restoreMocks: true,
  testMatch: ['**/*.spec.ts'],
  testPathIgnorePatterns: [REAL_BROWSER_TESTS],
};
const inNode = {
  ...shared,
  // Looking up a global is slow in Jest's sandbox, and simulations look up `Math` a great deal.
  sandboxInjectedGlobals: ['Math'],
  // Jest's sandbox cannot require an ES module, so the packages that ship nothing else are compiled.
  transform: { '\\.[jt]s$': 'ts-jest' },
  transformIgnorePatterns: ['node_modules/(?!@exodus/bytes|temporal-)'],
} satisfies Config;
const inJsdom = {
  ...createCjsPreset({ tsconfig: 'tsconfig.json' }),
  ...shared,
  setupFilesAfterEnv: ['<rootDir>/libs/testing/src/setup-angular.ts'],
};
const withBuiltServer = {
  globalSetup: '<rootDir>/apps/api/test/build-first.ts',
  globalTeardown: '<rootDir>/libs/testing/src/report-left-out.ts',
};

const config: Config = {
  // Long enough for a busy machine: a timeout is for a test that hangs, and measures nothing.
  testTimeout: 240_000,
  projects: [
    ...PROJECTS.map(({ name, folder, tags }) => ({
      ...(tags.includes('runs:browser') ? inJsdom : inNode),
      ...(name === 'api' && withBuiltServer),
      displayName: name,
      roots: [folder],
    })),
    {
      ...inNode,
      displayName: 'real-browser',
      roots: [REAL_BROWSER_TESTS],
      testPathIgnorePatterns: [],
    },
    {
      // Takes every spec that no project has, so that none is left out.
      ...inNode,
      displayName: 'workspace',
      modulePathIgnorePatterns: ['<rootDir>/(\\.nx|\\.angular|dist|tmp)/'],
      testPathIgnorePatterns: ['node_modules', ...PROJECTS.map(({ folder }) => folder)].map(
        (folder) => `<rootDir>/${folder}/`,
      ),
    },
  ],
};

export default config;
