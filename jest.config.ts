import type { Config } from 'jest';
import { createCjsPreset } from 'jest-preset-angular/presets/index.js';
import { readFileSync } from 'node:fs';
import { pathsToModuleNameMapper } from 'ts-jest';
import { PROJECTS } from './tools/lib/projects.mjs';

const { compilerOptions } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8')) as {
  compilerOptions: { paths: Record<string, string[]> };
};
const REAL_BROWSER_TESTS = '<rootDir>/apps/portal/test/';
const BROWSER_FOLDERS = PROJECTS.filter(({ tags }) => tags.includes('runs:browser')).map(
  ({ folder }) => `<rootDir>/${folder}/`,
);

const shared = {
  moduleNameMapper: pathsToModuleNameMapper(compilerOptions.paths, { prefix: '<rootDir>' }),
  restoreMocks: true,
  testMatch: ['**/*.spec.ts'],
};
const inNode = {
  ...shared,
  // Looking up a global is slow in Jest's sandbox, and simulations look up `Math` a great deal.
  sandboxInjectedGlobals: ['Math'],
  // Nest injects by the types that the metadata records.
  transform: { '\\.[jt]s$': ['ts-jest', { tsconfig: { emitDecoratorMetadata: true } }] },
  // Jest's sandbox cannot require an ES module, so the packages that ship nothing else are compiled.
  transformIgnorePatterns: ['node_modules/(?!@exodus/bytes|temporal-)'],
} satisfies Config;

const config: Config = {
  // Long enough for a busy machine: a timeout is for a test that hangs, and measures nothing.
  testTimeout: 240_000,
  projects: [
    {
      // Takes every spec that the others do not, so that none is left out.
      ...inNode,
      displayName: 'node',
      modulePathIgnorePatterns: ['<rootDir>/(\\.nx|\\.angular|dist|tmp)/'],
      testPathIgnorePatterns: ['<rootDir>/node_modules/', ...BROWSER_FOLDERS],
      globalSetup: '<rootDir>/libs/testing/src/global-setup.ts',
      globalTeardown: '<rootDir>/libs/testing/src/global-teardown.ts',
    },
    {
      ...createCjsPreset({ tsconfig: 'tsconfig.json' }),
      ...shared,
      displayName: 'jsdom',
      roots: BROWSER_FOLDERS,
      testPathIgnorePatterns: [REAL_BROWSER_TESTS],
      setupFilesAfterEnv: ['<rootDir>/libs/testing/src/setup-angular.ts'],
    },
    { ...inNode, displayName: 'real-browser', roots: [REAL_BROWSER_TESTS] },
  ],
};

export default config;
