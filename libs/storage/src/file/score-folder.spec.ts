import {
  chmodSync,
  cpSync,
  existsSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { writeArchive } from '..';
import { fileStoreScene } from '../../test/file-store-scene';
import { textOf, verified } from '../../test/scores';

const scene = fileStoreScene();
const FIXTURES = join(__dirname, '../../fixtures');
const DAY = '2030-01-31';
const inFolder = (name: string) => join(scene.folder, name);

it('opens a folder of version 1, with its daily boards and removed keys', async () => {
  cpSync(join(FIXTURES, 'whole-folder-1'), scene.folder, { recursive: true });
  const store = await scene.open();
  const expected = JSON.parse(readFileSync(join(FIXTURES, 'export-1.json'), 'utf8'));

  expect(JSON.parse(await textOf(writeArchive(store)))).toEqual({
    ...expected,
    scores: expect.arrayContaining(expected.scores),
  });
  expect(await store.submit(verified({ seed: 9 }))).toEqual({ kind: 'removed' });
});

it("rewrites only its own day's file for a daily run", async () => {
  const store = await scene.open();
  const before = statSync(scene.path);
  await store.submit(verified({ day: DAY }));

  expect(statSync(scene.path)).toMatchObject({ ino: before.ino, mtimeMs: before.mtimeMs });
  expect(JSON.parse(readFileSync(inFolder(`daily/${DAY}.json`), 'utf8')).scores).toHaveLength(1);
});

it.each([
  ['after its commit, finishes', true],
  ['before its commit, drops', false],
])('killed in a change to two files %s the change', async (_, isCommitted) => {
  const files = ['highscores.json', `daily/${DAY}.json`];
  let store = await scene.open();
  await Promise.all([undefined, DAY].map((day) => store.submit(verified({ day }))));
  const before = files.map((file) => readFileSync(inFolder(file)));
  await store.remove({ name: 'Ada' });
  await scene.close();
  for (const [index, file] of files.entries()) {
    renameSync(inFolder(file), inFolder(`${file}.tmp`));
    writeFileSync(inFolder(file), before[index]!);
  }
  if (isCommitted) writeFileSync(inFolder('commit.json'), JSON.stringify({ version: 1, files }));

  store = await scene.open();
  expect(JSON.parse(await textOf(writeArchive(store))).scores).toHaveLength(isCommitted ? 0 : 2);
  expect(existsSync(inFolder('commit.json'))).toBe(false);
});

it("keeps the copy of a day's file that has gone", async () => {
  await (await scene.open()).submit(verified({ day: DAY }));
  await scene.close();
  rmSync(inFolder(`daily/${DAY}.json`));
  await scene.open();

  const kept = /kept as (.+)\.$/.exec(scene.warnings.join())![1]!;
  expect(JSON.parse(readFileSync(kept, 'utf8')).scores).toHaveLength(1);
});

it('refuses to start on a damaged list of removed keys', async () => {
  writeFileSync(inFolder('removed.json'), '{"version": 1, "ke');
  await expect(scene.open()).rejects.toThrow(/removed\.json: it is damaged/);
});

it.each([
  ['a new folder', undefined],
  ['one of version 1', 'whole-folder-1'],
])('keeps %s from other users of the machine', async (_, fixture) => {
  const paths = () =>
    readdirSync(scene.folder, { recursive: true, encoding: 'utf8' }).map(inFolder);
  if (fixture) cpSync(join(FIXTURES, fixture), scene.folder, { recursive: true });
  for (const path of paths()) chmodSync(path, 0o755);
  const store = await scene.open();
  await store.submit(verified({ day: DAY, name: 'New' }));
  await store.submit(verified({ seed: 77, name: 'Gone' }));
  await store.remove({ name: 'Gone' });
  await scene.close();

  const isOpen = (path: string) => (statSync(path).mode & 0o007) !== 0;
  const isReachable = (path: string) => dirname(path) === scene.folder || isOpen(dirname(path));
  expect(paths().length).toBeGreaterThan(6);
  expect(paths().filter(isOpen).filter(isReachable)).toEqual([]);
});
