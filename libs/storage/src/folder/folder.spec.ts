import { createRandom, nextInt } from '@breakroom/engine';
import { numberedSeed } from '@breakroom/testing';
import { newFolder } from '@breakroom/testing/api';
import {
  chmodSync,
  cpSync,
  existsSync,
  linkSync,
  promises,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { moderatePlayer, nameKey } from '..';
import { FIXTURES, entriesIn, erasePlayer, folderScene, post } from '../../test/scene';

const scene = folderScene();
const DAY = '2030-01-31';

/** Ada is hidden and in the snapshot. Bo posts after it. */
async function fillAroundSnapshot() {
  const database = await scene.open();
  await post(database, { seed: 1, score: 9 }, { day: DAY, score: 8 });
  await database.write(
    (db) => moderatePlayer(db, { id: nameKey('Ada'), hidden: true, name: 'Renamed' }),
    { kind: 'change' },
  );
  // A change during a snapshot calls for another, which might hold Bo. After a start there is just one.
  await scene.close();
  rmSync(scene.in('snapshot.sqlite'), { force: true });
  const reopened = await scene.open();
  await scene.snapshotWith('Renamed');
  await post(reopened, { seed: 2, name: 'Bo' }, { day: DAY, name: 'Bo' });
  await scene.close();
}

const RESTORED = [
  { name: 'Ada', day: '', hidden: true, inputs: 'LR' },
  { name: 'Ada', day: DAY, hidden: true, inputs: 'LR' },
  { name: 'Bo', day: '', verified: false },
];

describe('the database', () => {
  it.each([
    ['missing', 0, (path: string) => rmSync(path)],
    ['missing', 0, (path: string) => truncateSync(path)],
    ['damaged', 1, (path: string) => truncateSync(path, 9000)],
    ['damaged', 1, (path: string) => writeFileSync(path, Buffer.alloc(statSync(path).size))],
  ])('that is %s is restored from the snapshot and the file (%#)', async (fault, kept, damage) => {
    await fillAroundSnapshot();
    damage(scene.in('breakroom.sqlite'));

    expect(await scene.entries()).toMatchObject(RESTORED);
    expect(scene.warnings).toEqual([
      expect.stringMatching(`is ${fault}.*after 20.*may be missing`),
    ]);
    expect(scene.kept('damaged')).toHaveLength(kept);
  });

  /** Overwrites the page that holds the entries, which opening does not read. */
  function damageEntries() {
    const bytes = readFileSync(scene.in('breakroom.sqlite'));
    const page = Math.floor(bytes.indexOf('1'.padStart(32, '0')) / 4096) * 4096;
    writeFileSync(scene.in('breakroom.sqlite'), bytes.fill(0, page, page + 4096));
  }

  it('is checked whole if it was copied while in use', async () => {
    await fillAroundSnapshot();
    damageEntries();
    writeFileSync(scene.in('breakroom.sqlite-wal'), '');
    expect(await scene.entries()).toMatchObject(RESTORED);
  });

  it('is checked whole beside its own log, which a backup may have been copied under', async () => {
    await fillAroundSnapshot();
    await scene.open();
    // A second name keeps the log as a kill would have left it.
    const [log, kept] = [scene.in('breakroom.sqlite-wal'), join(newFolder(), 'log')];
    linkSync(log, kept);
    await scene.close();
    renameSync(kept, log);
    truncateSync(log);
    damageEntries();
    expect(await scene.entries()).toMatchObject(RESTORED);
  });

  /** As a backup program leaves it that copies the log only after its changes have moved on. */
  async function copyWithoutLog() {
    const database = await scene.open();
    await post(database, { inputs: 'Kept' });
    await scene.snapshotWith('Kept');
    const copy = newFolder();
    for (const name of ['breakroom.sqlite', 'snapshot.sqlite', 'highscores.json'])
      cpSync(scene.in(name), join(copy, name));
    await scene.close();
    scene.folder = copy;
  }

  it.each([
    ['is new', () => Promise.resolve()],
    ['has older scores', fillAroundSnapshot],
  ])('that %s, and was copied without its log, gives way to the snapshot', async (_, fill) => {
    await fill();
    rmSync(scene.in('snapshot.sqlite'), { force: true });
    await copyWithoutLog();

    expect(await scene.entries()).toContainEqual(expect.objectContaining({ inputs: 'Kept' }));
    expect(scene.warnings).toEqual([expect.stringMatching('is older than its snapshot.*kept as')]);
    expect(scene.kept('damaged')).toHaveLength(1);
  });

  it('does not give way to a newer snapshot that is damaged', async () => {
    await fillAroundSnapshot();
    const older = readFileSync(scene.in('breakroom.sqlite'));
    rmSync(scene.in('snapshot.sqlite'));
    await copyWithoutLog();
    writeFileSync(scene.in('breakroom.sqlite'), older);
    const snapshot = readFileSync(scene.in('snapshot.sqlite'));
    writeFileSync(scene.in('snapshot.sqlite'), snapshot.fill(0, snapshot.length - 4096));

    expect(await scene.entries()).toContainEqual(expect.objectContaining({ name: 'Bo', day: DAY }));
    expect(scene.kept('damaged')).toEqual([]);
  });

  it('that a request finds damaged says so, and is restored at the next start', async () => {
    await fillAroundSnapshot();
    damageEntries();
    await expect(scene.entries()).rejects.toThrow('malformed');
    expect(await scene.entries()).toMatchObject(RESTORED);
    expect(scene.warnings[0]).toContain('Restart the server');
  });

  it('that an edited file finds damaged is restored at once', async () => {
    await fillAroundSnapshot();
    damageEntries();
    scene.write(`${scene.text()}\n`);
    expect(await scene.entries()).toMatchObject(RESTORED);
  });

  it('that the snapshot finds damaged is restored at the next start', async () => {
    await fillAroundSnapshot();
    damageEntries();
    utimesSync(scene.in('snapshot.sqlite'), 0, 0);
    await scene.open();
    while (scene.warnings.length === 0) await setTimeout(50);
    expect(await scene.entries()).toMatchObject(RESTORED);
  });

  it('that is damaged with its snapshot leaves the file to serve its boards', async () => {
    await fillAroundSnapshot();
    for (const name of ['breakroom.sqlite', 'snapshot.sqlite'])
      writeFileSync(scene.in(name), 'x'.repeat(9000));
    expect(await scene.entries()).toMatchObject([{ name: 'Ada', verified: false }, { name: 'Bo' }]);
    expect(scene.kept('damaged')).toHaveLength(2);
    expect(scene.warnings.at(-1)).toContain('only what highscores.json holds');
  });

  it('of a newer version is refused', async () => {
    await (
      await scene.open()
    ).write((db) => db.insertInto('breakroom_migrations').values({ version: 99 }).execute(), {
      kind: 'change',
    });
    await expect(scene.open()).rejects.toThrow('version 99, from a newer Breakroom');
  });

  it('gets a new snapshot once the last is a day old, and not before', async () => {
    await fillAroundSnapshot();
    await scene.open();
    await setTimeout(1000);
    expect(scene.filesWith('\nbo\n')).not.toContain('snapshot.sqlite');
    const yesterday = new Date(Date.now() - 86_400_000);
    utimesSync(scene.in('snapshot.sqlite'), yesterday, yesterday);
    await scene.open();
    await scene.snapshotWith('\nbo\n');
  });
});

describe('an erasure', () => {
  it('leaves no byte of any player, however their pages were rearranged', async () => {
    const random = createRandom(numberedSeed(1));
    const database = await scene.open();
    const nameOf = (seed: number) => `Person-${seed % 30}-`;
    // Raises make rows grow, which is what moves them about.
    for (let round = 1; round <= 12; round++) {
      const posts = Array.from({ length: 250 }, () => {
        const seed = nextInt(random, round * 150);
        const name = nameOf(seed);
        return {
          seed,
          name,
          score: 4 ** round,
          inputs: `${name}${'L'.repeat(nextInt(random, 600))}`,
        };
      });
      await post(database, ...posts);
    }
    await database.write((db) => moderatePlayer(db, { id: nameKey(nameOf(0)), name: 'Marker' }), {
      kind: 'change',
    });
    await scene.snapshotWith('Marker');

    let left = await entriesIn(database);
    for (let player = 0; player < 25; player++) {
      const name = nameOf(player);
      expect(scene.filesWith(name)).toContain('snapshot.sqlite');
      await erasePlayer(database, name);
      expect([name, scene.filesWith(name), scene.filesWith(name.toLowerCase())]).toEqual([
        name,
        [],
        [],
      ]);
      left = left.filter((entry) => entry.name !== name);
    }
    expect(await entriesIn(database)).toEqual(left);
    await scene.close();
    // A restore checks every page of the snapshot, which was erased in place too.
    rmSync(scene.in('breakroom.sqlite'));
    expect(await scene.entries()).toEqual(left);
  });

  it('costs nobody else a score or a run after the file was deleted', async () => {
    await post(await scene.open(), { seed: 1 }, { seed: 2, name: 'Gone' });
    await scene.close();
    rmSync(scene.path);
    await erasePlayer(await scene.open(), 'Gone');
    expect(await scene.entries()).toMatchObject([{ name: 'Ada', inputs: 'LR' }]);
    expect(scene.savedScores()).toMatchObject([{ name: 'Ada' }]);
  });

  it('is not undone by an older file, even for an entry that was out of the file at the time', async () => {
    await post(
      await scene.open(),
      { seed: 1 },
      { seed: 2, name: 'Gone', inputs: 'GoneRun' },
      { seed: 3, name: 'Gone' },
    );
    await scene.close();
    const older = scene.text();
    scene.write(JSON.stringify({ version: 1, scores: scene.savedScores().slice(2) }));
    await erasePlayer(await scene.open(), 'Gone');
    expect(scene.filesWith('Gone')).toEqual([]);
    await scene.close();

    scene.write(older);
    expect(await scene.entries()).toMatchObject([{ name: 'Ada', inputs: 'LR' }]);
    expect(scene.filesWith('Gone')).toEqual([]);
    expect(scene.warnings).toEqual([
      expect.stringContaining('2 entries that an administrator has removed'),
    ]);
  });

  it('is finished by itself if replacing the file fails after its commit', async () => {
    const database = await scene.open();
    await post(database, { name: 'Gone' });
    await scene.snapshotWith('Gone');
    jest
      .spyOn(promises, 'rename')
      .mockRejectedValueOnce(Object.assign(new Error('held'), { code: 'EIO' }));
    await expect(erasePlayer(database, 'Gone')).rejects.toThrow('Cannot save');
    while (scene.filesWith('Gone').length > 0) await setTimeout(50);
    expect(scene.savedScores()).toEqual([]);
  });

  it('deletes copies that were kept aside, and an edit that was waiting to be', async () => {
    await post(await scene.open(), { name: 'Gone', day: DAY });
    for (const name of [
      'highscores.json.original-2030',
      'breakroom.sqlite.damaged-2030',
      'snapshot.sqlite.damaged-2030',
      'highscores.json.tmp',
    ])
      writeFileSync(scene.in(name), 'Gone');
    const database = await scene.open();
    scene.write('[{"name": "Gone", "score": 1}]');
    await erasePlayer(database, 'Gone');
    expect(scene.filesWith('Gone')).toEqual([]);
  });
});

it('takes a score again on a site that is over its limit, and no new one', async () => {
  await post(await scene.open(), {});
  const database = await scene.open(1000);
  await expect(post(database, { seed: 1 })).rejects.toThrow('--max-storage');
  await expect(post(database, { day: DAY })).rejects.toThrow('--max-storage');
  expect(await post(database, {})).toEqual(['unchanged']);
  expect(await database.usage()).toMatchObject({ isFull: true });
});

it('opens every copy that is made while scores are posted and raised', async () => {
  const database = await scene.open();
  const seeds = Array.from({ length: 40 }, (_, seed) => seed);
  await post(database, ...seeds.map((seed) => ({ seed, inputs: 'Kept' })));
  await scene.snapshotWith('Kept');
  let isBusy = true;
  const raising = (async () => {
    for (let score = 5; isBusy; score++)
      await post(database, { seed: 99, name: 'Bo', score, inputs: 'L'.repeat(400_000) });
  })();

  const copies = [];
  for (let round = 0; round < 6; round++) {
    copies.push(newFolder());
    // One file after another, as a backup program goes, in both orders.
    for (const name of round % 2
      ? readdirSync(scene.folder)
      : readdirSync(scene.folder).reverse()) {
      if (!name.endsWith('.tmp')) cpSync(scene.in(name), join(copies.at(-1)!, name));
      await setTimeout(20 * round);
    }
  }
  isBusy = false;
  await raising;
  for (const copy of copies) {
    scene.folder = copy;
    expect((await scene.entries()).filter(({ inputs }) => inputs === 'Kept')).toHaveLength(40);
  }
});

it.each([
  ['a new folder', undefined],
  ['one of version 1', 'whole-folder-1'],
])('keeps %s from other users of the machine', async (_, fixture) => {
  const paths = () =>
    readdirSync(scene.folder, { recursive: true, encoding: 'utf8' }).map(scene.in);
  if (fixture) cpSync(join(FIXTURES, fixture), scene.folder, { recursive: true });
  for (const path of paths()) chmodSync(path, 0o755);
  await post(await scene.open(), { day: DAY, name: 'New' }, { seed: 77 });
  await scene.snapshotWith('New');

  const isOpen = (path: string) => existsSync(path) && (statSync(path).mode & 0o007) !== 0;
  const isReachable = (path: string) => dirname(path) === scene.folder || isOpen(dirname(path));
  expect(paths().length).toBeGreaterThan(6);
  expect(paths().filter(isOpen).filter(isReachable)).toEqual([]);
});
