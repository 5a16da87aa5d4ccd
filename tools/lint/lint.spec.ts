import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';

function rulesBrokenBy(file: string, lines: string[]) {
  const { stdout } = spawnSync(
    process.execPath,
    [
      'node_modules/eslint/bin/eslint.js',
      '--config=tools/lint/without-types.mjs',
      '--format=json',
      '--stdin',
      `--stdin-filename=${file}`,
    ],
    { input: lines.join('\n'), encoding: 'utf8' },
  );
  const messages: { line: number; ruleId: string }[] = JSON.parse(stdout)[0].messages;
  return (rule: RegExp) =>
    lines.filter((_, index) =>
      messages.some(({ line, ruleId }) => line === index + 1 && rule.test(ruleId)),
    );
}

const importsOf = (...names: string[]) => names.map((name) => `import { thing } from '${name}';`);

// The boundary rule reads the project graph that any Nx command leaves behind.
beforeAll(() => execFileSync(process.execPath, ['tools/nx.mjs', 'show', 'projects']));

it('keeps rules deterministic and free of everything but the engine', () => {
  const inexact = [
    'Math.random();',
    'Math.sin(1);',
    "Math['pow'](2, 2);",
    'const { cos } = Math;',
    '2 ** 0.5;',
    'Date.now();',
    'performance.now();',
  ];
  const foreign = importsOf('@breakroom/ui', '@breakroom/contract', '@breakroom/testing', 'rxjs');
  const allowed = [...importsOf('@breakroom/engine'), 'Math.floor(Math.sqrt(2));'];
  const broken = rulesBrokenBy('libs/games/2048/rules/src/index.ts', [
    ...foreign,
    ...allowed,
    ...inexact,
  ]);

  expect(broken(/no-restricted/)).toEqual(inexact);
  expect(broken(/boundaries/)).toEqual(foreign);
});

it.each([
  ['apps/api/src/games.ts', ['@breakroom/runs', '@angular/core'], ['@breakroom/2048/rules']],
  [
    'apps/portal/src/games.ts',
    ['@breakroom/2048/rules', '@breakroom/2048/play', '@breakroom/storage'],
    ['@breakroom/runs'],
  ],
  [
    'libs/runs/src/index.ts',
    ['@breakroom/contract', '@breakroom/2048/rules', 'temporal-polyfill'],
    ['@breakroom/browser'],
  ],
  [
    'libs/games/2048/play/src/index.ts',
    ['@breakroom/finger-wag/rules'],
    ['@breakroom/web/posting'],
  ],
])('holds the boundaries of %s', (file, forbidden, allowed) => {
  expect(rulesBrokenBy(file, importsOf(...forbidden, ...allowed))(/boundaries|imports/)).toEqual(
    importsOf(...forbidden),
  );
});

it('finds a circle of imports, even if it is made of type-only and dynamic ones', () => {
  const folder = mkdtempSync(join(tmpdir(), 'breakroom-circle-'));
  const check = (lastImport: string) => {
    writeFileSync(join(folder, 'a.ts'), "import type { B } from './b'; export type A = B;");
    writeFileSync(join(folder, 'b.ts'), `export type B = 1; ${lastImport}`);
    const command = 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs';
    const flags = ['--config', 'tools/lint/circles.json', relative('.', folder)];
    const { status, stdout } = spawnSync(process.execPath, [command, ...flags], {
      encoding: 'utf8',
    });
    return [status, stdout.includes('no-circles')];
  };
  const outcomes = [check(''), check("void import('./a');")];
  rmSync(folder, { recursive: true });

  expect(outcomes).toEqual([
    [0, false],
    [1, true],
  ]);
});
