import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const { paths } = readJson('tsconfig.base.json').compilerOptions;
const released: Record<string, { values: string[]; types: string[] }> = readJson(
  'libs/testing/fixtures/release-1/exports.json',
);

function exportsOf(file: string) {
  const passedOn = [...readFileSync(file, 'utf8').matchAll(/export \* from '(.+)'/g)].map(
    ([, path]) => join(dirname(file), `${path}.ts`),
  );
  const program = ts.createProgram([file, ...passedOn], {
    noResolve: true,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!);
}

const isValue = ({ flags, declarations }: ts.Symbol) =>
  flags & (ts.SymbolFlags.Value | ts.SymbolFlags.Alias) &&
  !declarations!.some(ts.isTypeOnlyExportDeclaration);

it.each(Object.entries(released))('%s exports all that it did in release 1', (library, names) => {
  const now = exportsOf(paths[library][0]);
  expect(now.map(({ name }) => name)).toEqual(expect.arrayContaining(names.types));
  expect(now.filter(isValue).map(({ name }) => name)).toEqual(expect.arrayContaining(names.values));
});
