import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const englishFiles = ['apps', 'libs'].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(join('i18n', 'en.json')))
    .map((path) => join(root, path)),
);

function placeholdersIn(file: string) {
  const texts: Record<string, string> = JSON.parse(readFileSync(file, 'utf8'));
  return Object.entries(texts).map(([key, text]) => [key, text.match(/\{\{.*?\}\}/g)?.sort()]);
}

it.each(englishFiles)('%s has the same keys and placeholders in Korean', (file) => {
  expect(placeholdersIn(file.replace(/en\.json$/, 'ko.json'))).toEqual(placeholdersIn(file));
});
