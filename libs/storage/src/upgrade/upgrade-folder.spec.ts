import {
  appendFileSync,
  cpSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { moderatePlayer, nameKey } from '..';
import { FIXTURES, erasePlayer, folderScene, post } from '../../test/scene';

const scene = folderScene();
const DAY_FILE = 'daily/2026-12-24.json';
const expected = JSON.parse(readFileSync(join(FIXTURES, 'export-1.json'), 'utf8'))
  .scores.map(({ id, replay }: { id: string; replay?: { inputs: string } }) => [
    id,
    replay?.inputs ?? null,
  ])
  .sort();
const copyOldFolder = () =>
  cpSync(join(FIXTURES, 'whole-folder-1'), scene.folder, { recursive: true });
const stored = async () => (await scene.entries()).map(({ id, inputs }) => [id, inputs]).sort();
const oldFiles = () =>
  readdirSync(scene.folder).filter(
    (name) => !/^(breakroom|snapshot|spare|highscores\.json$)/.test(name),
  );

beforeEach(copyOldFolder);

it('opens a folder of version 1 whole, with its removed keys, and then deletes the old files', async () => {
  expect(await stored()).toEqual(expected);
  expect(oldFiles()).toEqual([]);
  expect(await post(await scene.open(), { seed: 9 })).toEqual(['removed']);
  expect(scene.warnings).toEqual([]);
});

it('rescues a run behind NUL bytes, and passes over a line that is cut short', async () => {
  const log = readFileSync(scene.in('replays.jsonl'), 'utf8');
  writeFileSync(
    scene.in('replays.jsonl'),
    `{"version":1,"game":"20\n${log.replaceAll('{"version"', `${'\0'.repeat(2 ** 20)}{"version"`)}{"ver`,
  );
  expect(await stored()).toEqual(expected);
});

it('keeps the run of an entry that was out of the file, and none of one that was removed', async () => {
  const whole = scene.text();
  scene.write('{"version": 1, "scores": []}');
  const removed = {
    version: 1,
    game: '2048',
    rules: 1,
    seed: '9'.padStart(32, '0'),
    score: 4,
    inputs: 'Removed',
  };
  appendFileSync(scene.in('replays.jsonl'), `${JSON.stringify(removed)}\n`);
  const runs = await (
    await scene.open()
  ).read
    .selectFrom('breakroom_replays')
    .select('inputs')
    .execute();
  expect(runs).not.toContainEqual({ inputs: 'Removed' });
  await scene.close();
  scene.write(whole);
  expect(await stored()).toEqual(expected);
});

it.each([
  ['after its commit, finishes', true, 1],
  ['before its commit, drops', false, 4],
])('killed in a change to two files %s the change', async (_, isCommitted, count) => {
  const files = ['highscores.json', DAY_FILE];
  writeFileSync(
    scene.in('highscores.json.tmp'),
    JSON.stringify({ version: 1, scores: scene.savedScores().slice(1) }),
  );
  writeFileSync(scene.in(`${DAY_FILE}.tmp`), '{"version": 1, "scores": []}');
  if (isCommitted) writeFileSync(scene.in('commit.json'), JSON.stringify({ version: 1, files }));
  expect(await stored()).toHaveLength(count);
  expect(oldFiles()).toEqual([]);
});

it.each(['highscores.json', DAY_FILE])('takes the last good copy of a damaged %s', async (name) => {
  renameSync(scene.in(name), scene.in(`${name}.bak`));
  writeFileSync(scene.in(name), '{"version": 1, "sco');
  expect(await stored()).toEqual(expected);
  expect(scene.warnings).toEqual([expect.stringContaining(`restored from ${scene.in(name)}.bak`)]);
});

it('copies site.json once, though a kill left the old files after they were copied', async () => {
  const site = JSON.parse(readFileSync(join(FIXTURES, 'site-1.json'), 'utf8'));
  for (let start = 0; start < 2; start++) {
    await scene.close();
    copyOldFolder();
    writeFileSync(scene.in('site.json'), JSON.stringify(site));
    expect(await stored()).toEqual(expected);
  }
  const database = await scene.open();
  const events = await database.read
    .selectFrom('breakroom_audit')
    .selectAll()
    .orderBy('number', 'desc')
    .execute();
  expect(events.map(({ who, event }) => ({ who, ...JSON.parse(event) }))).toEqual(site.audit);
  const cups = await database.read.selectFrom('breakroom_cups').select('cup').execute();
  expect(cups.map(({ cup }) => JSON.parse(cup))).toEqual(site.cups);
  await post(database, { seed: 50, score: 1 });
  expect((await scene.entries()).at(-1)).toMatchObject({ name: 'Ada', shown_name: 'Ada L.' });
});

it('undoes no hiding or erasure when a backup is copied over the upgraded folder', async () => {
  const players = ['Ada', 'Gone'].map((name) => ({
    id: nameKey(name),
    hidden: false,
    name: `${name} Smith`,
  }));
  const putBack = () =>
    writeFileSync(scene.in('site.json'), JSON.stringify({ version: 1, players }));
  putBack();
  const database = await scene.open();
  await post(database, { seed: 50, score: 1 });
  await database.write((db) => moderatePlayer(db, { id: nameKey('Ada'), hidden: true }), {
    kind: 'change',
  });
  await erasePlayer(database, 'Gone');
  await scene.close();

  putBack();
  expect((await scene.entries()).at(-1)).toMatchObject({ name: 'Ada', hidden: true });
  expect(scene.filesWith('Gone')).toEqual([]);
});

it("leaves a host's own .bak file alone", async () => {
  await scene.open();
  writeFileSync(scene.in('highscores.json.bak'), scene.text());
  await scene.open();
  expect(oldFiles()).toEqual(['highscores.json.bak']);
});

it('finishes an erasure that release 2 had begun', async () => {
  writeFileSync(scene.in('site.json'), '{"version": 1, "isErasing": true}');
  writeFileSync(scene.in(`${DAY_FILE}.edited-2030`), 'Erased');
  expect(await stored()).toEqual(expected);
  expect(scene.filesWith('Erased')).toEqual([]);
});

it.each([
  ['site.json', '{"version": 1, "players": [', 'site.json: it is damaged'],
  ['removed.json', '{"version": 1, "ke', 'removed.json: it is damaged'],
  ['replays.jsonl', '{"version":2}\n', 'unknown version'],
  ['daily/2026-12-25.json', '{"version": 1, "sco', 'no good copy'],
  [
    'daily/2026-12-25.json',
    JSON.stringify({
      version: 1,
      scores: [{ id: expected[0][0], game: '2048', name: 'Twin', score: 1 }],
    }),
    'share an id',
  ],
])('ends the start on a bad %s, and deletes nothing (%#)', async (name, text, cause) => {
  writeFileSync(scene.in(name), text);
  const before = oldFiles();
  await expect(scene.open()).rejects.toThrow(cause);
  expect(oldFiles()).toEqual(before);

  rmSync(scene.in(name));
  copyOldFolder();
  expect(await stored()).toEqual(expected);
});
