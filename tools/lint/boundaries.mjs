import { existsSync, readdirSync } from 'node:fs';

const LIBS = new URL('../../libs/', import.meta.url);
const GAMES = readdirSync(LIBS).filter((name) => existsSync(new URL(`${name}/rules`, LIBS)));
const BROWSER_PACKAGES = ['@angular/*', 'gsap', 'gsap/*'];
const SERVER_PACKAGES = ['@nestjs/*', 'express'];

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
    depConstraints: [
      { sourceTag: 'type:engine', onlyDependOnLibsWithTags: [], allowedExternalImports: [] },
      {
        sourceTag: 'type:rules',
        onlyDependOnLibsWithTags: ['type:engine'],
        allowedExternalImports: [],
      },
      { sourceTag: 'type:shared', onlyDependOnLibsWithTags: ['type:engine', 'type:shared'] },
      {
        sourceTag: 'type:testing',
        onlyDependOnLibsWithTags: ['type:engine', 'type:rules', 'type:testing'],
      },
      { sourceTag: 'type:workspace', onlyDependOnLibsWithTags: ['runs:anywhere'] },
      ...GAMES.map((game) => ({
        sourceTag: `game:${game}`,
        onlyDependOnLibsWithTags: [`game:${game}`, 'type:engine', 'type:shared'],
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
        onlyDependOnLibsWithTags: ['type:shared', 'type:play'],
      },
    ],
  };
}
