import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import angular from 'angular-eslint';
import jest from 'eslint-plugin-jest';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import { PROJECTS } from './tools/lib/projects.mjs';
import { boundaries } from './tools/lint/boundaries.mjs';
import { determinism } from './tools/lint/determinism.mjs';

const TESTS = [
  '**/*.spec.ts',
  '**/test/**/*.ts',
  'libs/testing/**/*.ts',
  '{bench,cypress}/**/*.ts',
];
const ANGULAR = PROJECTS.filter(({ tags }) => tags.includes('runs:browser'));

export default defineConfig(
  globalIgnores(['dist', 'tmp', 'coverage', '.angular', '.nx']),
  {
    files: ['**/*.{ts,mjs}'],
    extends: [js.configs.recommended, typescript.configs.strict, typescript.configs.stylistic],
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      '@nx/enforce-module-boundaries': ['error', boundaries({ inTests: false })],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
    },
  },
  {
    // The type check finds undefined names in these.
    files: ['**/*.mjs'],
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['{apps,libs}/**/*.ts'],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Nest and the CDK declare plain option objects as classes.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  {
    // Nest reads the types of decorated parameters at run time, so their imports must stay.
    files: ['apps/api/**/*.ts', 'libs/server/**/*.ts'],
    rules: { '@typescript-eslint/consistent-type-imports': 'off' },
  },
  {
    files: ['libs/engine/**/*.ts', 'libs/games/*/rules/**/*.ts'],
    ignores: TESTS,
    rules: determinism,
  },
  {
    files: ['apps/portal/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@breakroom/*/play', '@breakroom/*/replay', '@breakroom/*/*race'],
              message: 'A game loads lazily, with import().',
            },
          ],
        },
      ],
    },
  },
  {
    // The stack includes `@angular/animations`, which Angular has deprecated.
    files: [
      'apps/portal/src/app.config.ts',
      'libs/games/finger-wag/play/src/{motion,game-page,battle/battle-screen,dialogs/spring-dialog}.ts',
    ],
    rules: { '@typescript-eslint/no-deprecated': 'off' },
  },
  {
    files: ANGULAR.map(({ folder }) => `${folder}/**/*.ts`),
    ignores: TESTS,
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: { '@angular-eslint/prefer-on-push-component-change-detection': 'error' },
  },
  {
    files: ['**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
    rules: {
      '@angular-eslint/template/elements-content': ['error', { allowList: ['brPostButton'] }],
    },
  },
  {
    files: TESTS,
    rules: {
      '@nx/enforce-module-boundaries': ['error', boundaries({ inTests: true })],
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['**/*.spec.ts'],
    extends: [jest.configs['flat/recommended']],
    rules: { 'jest/expect-expect': ['error', { assertFunctionNames: ['expect*'] }] },
  },
  {
    files: ['cypress/**/*.ts'],
    // Chai's assertions, such as `to.be.true`, are bare expressions.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
