import { PROJECTS } from '../lib/projects.mjs';

/** From the top down. A project may import from its own layer and from those below it. */
const LAYERS = [
  ['type:app'],
  ['type:feature'],
  ['type:data-access'],
  ['type:ui', 'type:util'],
  ['type:rules', 'type:engine'],
];
/** One for each family of games, and `scope:shared` for what they all use. */
const SCOPES = new Set(PROJECTS.flatMap(({ tags }) => tags.filter((tag) => /^scope:/.test(tag))));
const BROWSER_PACKAGES = ['@angular/*', 'gsap', 'gsap/*'];
const SERVER_PACKAGES = ['@nestjs/*', 'nestjs-zod', 'express', 'kysely', 'temporal-polyfill'];

/**
 * Which projects may import which, by the tags in each `project.json`.
 * @param {{ inTests: boolean }} where Tests may also use test helpers and test libraries.
 * @returns {object} Options for `@nx/enforce-module-boundaries`.
 */
export function boundaries({ inTests }) {
  return {
    allow: inTests ? ['@breakroom/testing', '@breakroom/testing/*', 'fast-check'] : [],
    // Only tests import the test helpers, and those import the rules that they play.
    ignoredCircularDependencies: [['testing', '*']],
    // Some pages import these outright, while others load the same library lazily.
    checkDynamicDependenciesExceptions: ['@breakroom/web/boards', '@breakroom/web/daily'],
    depConstraints: [
      ...LAYERS.flatMap((layer, depth) =>
        layer.map((sourceTag) => ({
          sourceTag,
          onlyDependOnLibsWithTags: LAYERS.slice(depth).flat(),
        })),
      ),
      { sourceTag: 'type:engine', onlyDependOnLibsWithTags: [], allowedExternalImports: [] },
      {
        sourceTag: 'type:rules',
        onlyDependOnLibsWithTags: ['type:engine'],
        allowedExternalImports: [],
      },
      {
        sourceTag: 'type:testing',
        onlyDependOnLibsWithTags: ['type:engine', 'type:rules', 'type:testing'],
      },
      { sourceTag: 'type:workspace', onlyDependOnLibsWithTags: ['runs:anywhere'] },
      ...[...SCOPES].map((sourceTag) => ({
        sourceTag,
        onlyDependOnLibsWithTags: [sourceTag, 'scope:shared'],
      })),
      {
        sourceTag: 'runs:anywhere',
        onlyDependOnLibsWithTags: ['runs:anywhere'],
        bannedExternalImports: [...BROWSER_PACKAGES, ...SERVER_PACKAGES],
      },
      {
        sourceTag: 'runs:browser',
        onlyDependOnLibsWithTags: ['runs:anywhere', 'runs:browser'],
        bannedExternalImports: SERVER_PACKAGES,
      },
      {
        sourceTag: 'runs:server',
        onlyDependOnLibsWithTags: ['runs:anywhere', 'runs:server'],
        bannedExternalImports: BROWSER_PACKAGES,
      },
      {
        // The portal loads each game's page lazily, and so must not pull in its rules.
        allSourceTags: ['type:app', 'runs:browser'],
        onlyDependOnLibsWithTags: ['scope:shared', 'type:feature'],
      },
    ],
  };
}
