import {
  cpSync,
  promises,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { FIXTURES, folderScene, post } from '../../test/scene';

const scene = folderScene();

const ENTRY = { game: '2048', name: '홍길동', score: 1200, date: '2030-01-30T15:00:00.000Z' };
const fileWith = (...scores: unknown[]) => JSON.stringify({ version: 1, scores }, null, 2);
const CLEAN = fileWith(ENTRY);

const boardOf = async (game = '2048') => (await scene.entries()).filter((row) => row.game === game);

it('starts empty, and writes indented JSON', async () => {
  expect(await boardOf()).toEqual([]);
  expect(scene.text()).toBe(`${fileWith()}\n`);

  const store = await scene.open();
  for (let seed = 0; seed < 90; seed += 30)
    await post(store, ...Array.from({ length: 30 }, (_, n) => ({ seed: seed + n })));
  await post(store, { seed: 40, score: 8 });
  expect(scene.savedScores().map(({ score }: { score: number }) => score)).toEqual(
    Array(90).fill(4).with(40, 8),
  );
  expect(scene.text()).toBe(`${fileWith(...scene.savedScores())}\n`);
  expect(scene.warnings).toEqual([]);
});

it('opens a folder of format version 1 whole, and leaves it as it was', async () => {
  cpSync(join(FIXTURES, 'version-1'), scene.folder, { recursive: true });
  const before = scene.text();
  const entries = await boardOf();

  expect(entries).toMatchObject([
    { name: 'Added by hand', score: 5000, verified: false },
    { name: 'Ada', score: 888, verified: true },
    { name: '홍길동', score: 736, verified: true },
  ]);
  expect(entries[2]).toMatchObject({
    seed: '0'.repeat(32),
    inputs: expect.stringMatching(/^UUDRDL[LRUD]{82}$/),
  });
  expect(scene.text()).toBe(before);
});

it('opens the example file', async () => {
  scene.write(readFileSync('data/highscores.example.json'));
  expect(await boardOf()).toHaveLength(2);
});

describe('a file saved by hand', () => {
  it.each([
    ['a BOM', `\ufeff${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['keys in another case', CLEAN.replace(/"[a-z]+":/g, (key) => key.toUpperCase())],
    ['a key with a capital', CLEAN.replace('date', 'Date')],
    ['a trailing comma', CLEAN.replace('}\n  ]', '},\n  ]')],
    ['a quoted version', CLEAN.replace('1,', '"1",')],
    ['a quoted score', fileWith({ ...ENTRY, score: '1200' })],
    ['a score with a comma', fileWith({ ...ENTRY, score: '1,200' })],
    ['an unquoted game', fileWith({ ...ENTRY, game: 2048 })],
    ['a decomposed, padded name', fileWith({ ...ENTRY, name: ' 홍길동 '.normalize('NFD') })],
    ['a date with no time', fileWith({ ...ENTRY, date: '2030-01-31' })],
    ['a Korean date', fileWith({ ...ENTRY, date: '2030. 1. 31.' })],
    ['a time with no zone', fileWith({ ...ENTRY, date: '2030-01-31 00:00' })],
    ["a month's name", fileWith({ ...ENTRY, date: 'January 31, 2030' })],
    ['a time in Seoul', fileWith({ ...ENTRY, date: '2030-01-31 00:00+09:00' })],
  ])('with %s reads as the clean one', async (_, contents) => {
    scene.write(CLEAN);
    const clean = await boardOf();
    await scene.close();
    scene.write(contents);

    expect(clean).toMatchObject([{ ...ENTRY, verified: false }]);
    expect(await boardOf()).toEqual([
      { ...clean[0], id: expect.any(String), entry_key: expect.any(String) },
    ]);
    expect(scene.warnings).toEqual([]);
  });

  it('dates an entry that has no date when it is first read', async () => {
    scene.write(fileWith({ ...ENTRY, date: undefined }));
    const before = new Date().toISOString();
    const entries = await boardOf();

    expect([before, entries[0]!.date, new Date().toISOString()].sort()[1]).toBe(entries[0]!.date);
    expect(await boardOf()).toEqual(entries);
  });

  const second = (fields: object) => fileWith(ENTRY, { ...ENTRY, name: 'Ada', ...fields });

  it.each([
    [second({ score: '1,20' }), /entry 2 \("Ada"\), "score" must be a whole number.*but is "1,20"/],
    [second({ score: 1.5 }), /entry 2 \("Ada"\), "score"/],
    [second({ score: '' }), /entry 2 \("Ada"\), "score"/],
    [
      second({ date: '01/02/2030' }),
      /entry 2 \("Ada"\), "date" must be a date.*but is "01\/02\/2030"/,
    ],
    [second({ date: '1000-01-01T00:00+09:00' }), /entry 2 \("Ada"\), "date"/],
    [second({ date: '2030-02-30' }), /entry 2 \("Ada"\), "date"/],
    [second({ game: undefined }), /entry 2 \("Ada"\), "game" is missing/],
    [second({ name: ' ' }), /entry 2, "name" must have at least one visible character/],
    [fileWith(ENTRY, null), /entry 2 must be an object/],
    [fileWith({ ...ENTRY, id: 'a' }, { ...ENTRY, id: 'a' }), /entries 1 and 2 share the id a/],
    [CLEAN.replace('1200,', '1200'), /line 8 is not valid JSON \(comma expected\)/],
    [`${CLEAN}\n${CLEAN}`, /line 12 is not valid JSON/],
    [Buffer.from(CLEAN.replace('홍길동', '\xc8\xab\xb1\xe6'), 'latin1'), /save it as UTF-8/],
    [Buffer.from(CLEAN, 'utf16le'), /save it as UTF-8/],
    [Buffer.from(`${fileWith()}\n`, 'utf16le'), /save it as UTF-8/],
    [Buffer.from(fileWith(), 'utf16le').swap16(), /save it as UTF-8/],
    ['['.repeat(100_000), /nested too deeply/],
    [CLEAN.replace(/\]\n\}$/, '],\n"scores": []}'), /line 11 repeats the key "scores"/],
    ['{"players": []}', /"scores" must be a list, but is missing/],
    ['{"scores": [], "highScores": []}', /has both "scores" and "highScores"/],
    ['{"version": "1.0", "scores": []}', /"version" must be 1/],
    [second({ day: '2030-01-31' }), /entry 2 has a "day"/],
    ['{"version": 1}', /"scores" must be a list/],
    ['{"version": 2, "boards": {}}', /version 2, from a newer Breakroom/],
  ])('is refused untouched, even with a database at hand (%#)', async (contents, message) => {
    await scene.open();
    await scene.close();
    scene.write(contents);

    await expect(scene.open()).rejects.toThrow(message);
    expect(readFileSync(scene.path)).toEqual(Buffer.from(contents));
  });

  it('keeps fields and games that this server does not know', async () => {
    const foreign = { ...ENTRY, game: 'chess', note: { by: 'HR' } };
    scene.write(JSON.stringify({ version: 1, office: 'Seoul', scores: [foreign] }));
    await post(await scene.open(), {});

    expect(JSON.parse(scene.text())).toMatchObject({
      office: 'Seoul',
      scores: [foreign, { name: 'Ada' }],
    });
  });

  it("keeps a host's own `team`, `Day` and `Player` fields, and shows a team only if it is a name", async () => {
    const scores = [
      { team: { lead: 'Bo' } },
      { team: 7 },
      { id: 'a', Day: 'Monday', Player: 2 },
    ].map((fields, score) => ({ ...ENTRY, score, ...fields }));
    scene.write(fileWith(...scores));
    expect(await boardOf()).toMatchObject([
      { day: '', player: null },
      { team: '7' },
      { team: null },
    ]);
    expect(scene.savedScores()).toMatchObject(scores);
  });

  it('takes an entry off its board, and gives it its run again when it returns', async () => {
    await post(await scene.open(), { seed: 1, score: 8 });
    const before = scene.text();
    await post(await scene.open(), { seed: 2, name: 'Bo' });
    await scene.close();
    const whole = scene.text();

    // These are the very bytes that the last write replaced.
    scene.write(before);
    expect(await boardOf()).toMatchObject([{ name: 'Ada' }]);
    await scene.close();
    scene.write(whole);
    expect(await boardOf()).toMatchObject([{ inputs: 'LR' }, { name: 'Bo', inputs: 'LR' }]);
  });

  it('is refused if it takes the id of a daily entry', async () => {
    await post(await scene.open(), { day: '2030-01-31' });
    const [daily] = await boardOf();
    await scene.close();
    scene.write(fileWith({ ...ENTRY, id: daily!.id }));
    await expect(scene.open()).rejects.toThrow('so does a daily entry');
  });

  it('loses its verified mark on a score that was changed', async () => {
    await post(await scene.open(), { score: 4 });
    await scene.close();
    scene.write(scene.text().replace('"score": 4', '"score": 9000'));

    const [entry] = await boardOf();
    expect(entry).toMatchObject({ score: 9000, verified: false });
  });

  it.each(['a post', 'a restart'])(
    'is kept aside if the server was running, at %s',
    async (next) => {
      const store = await scene.open();
      await post(store, { seed: 1 });
      scene.write(CLEAN);
      await (next === 'a post' ? post(store, { seed: 1, score: 8 }) : scene.open());
      expect(scene.savedScores()).toMatchObject([{ name: 'Ada' }]);

      expect(scene.kept('edited')).toEqual([CLEAN]);
      expect(scene.warnings).toEqual([expect.stringContaining('Stop the server before you edit')]);
    },
  );
});

it("opens a plain list as Brick Breaker's unverified board, and keeps the original", async () => {
  const original = readFileSync(join(FIXTURES, 'plain-list.json'), 'utf8');
  scene.write(original);

  expect(await boardOf('brick-breaker')).toMatchObject([
    { name: '홍길동', score: 4200, date: '2025-12-09T15:00:00.000Z', verified: false },
    { name: 'Ada', score: 900, date: '2025-12-11T08:30:00.000Z', verified: false },
  ]);
  await scene.open();
  expect(scene.kept('original')).toEqual([original]);
});

it.each(['LIST', '{"scores": LIST}', '{"highScores": LIST, "by": "HR"}'])(
  'opens %s with no dates, and keeps its order among ties',
  async (form) => {
    const list = [...'FEDCBA'].map((name) => ({ name, score: 50 }));
    scene.write(form.replace('LIST', JSON.stringify(list)));
    expect(await boardOf('brick-breaker')).toMatchObject(list);
    expect(scene.kept('original')).toHaveLength(1);
  },
);

it('waits for a scanner to let go of the file on Windows', async () => {
  const store = await scene.open();
  const held = Object.assign(new Error('held'), { code: 'EPERM' });
  jest.spyOn(promises, 'rename').mockRejectedValueOnce(held).mockRejectedValueOnce(held);
  const platform = Object.getOwnPropertyDescriptor(process, 'platform')!;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  await post(store, {}).finally(() => Object.defineProperty(process, 'platform', platform));
  expect(scene.savedScores()).toHaveLength(1);
});

describe.each([
  ['empty', () => ''],
  ['cut short', (text: string) => text.slice(0, -40)],
  ['NUL bytes', (text: string) => '\0'.repeat(text.length)],
  ['NUL bytes', (text: string) => text.slice(0, 50).padEnd(text.length, '\0')],
])('a damaged file (%s)', (cause, damage) => {
  it('is kept, and written again from the database', async () => {
    const store = await scene.open();
    for (const seed of [1, 2, 3]) await post(store, { seed });
    const before = await boardOf();
    await scene.close();
    const damaged = damage(scene.text());
    scene.write(damaged);

    expect(await boardOf()).toEqual(before);
    expect(scene.savedScores()).toHaveLength(3);
    expect(scene.kept('damaged')).toEqual([damaged]);
    expect(scene.warnings).toEqual([
      expect.stringMatching(`${cause}.*restored from the database.*kept as`),
    ]);
  });

  it('stops the start with nothing to restore from, and is left alone', async () => {
    scene.write(damage(CLEAN));
    await expect(scene.open()).rejects.toThrow(new RegExp(`${cause}.*no good copy`));
    expect(scene.text()).toBe(damage(CLEAN));
  });
});

it('writes through a symbolic link', async () => {
  const target = join(scene.folder, 'elsewhere.json');
  writeFileSync(target, CLEAN);
  symlinkSync(target, scene.path);
  await post(await scene.open(), {});
  expect(JSON.parse(readFileSync(target, 'utf8')).scores).toHaveLength(2);
});

it('writes a file that has gone again from the database', async () => {
  await post(await scene.open(), {});
  await scene.close();
  const before = scene.text();
  rmSync(scene.path);

  expect(await boardOf()).toMatchObject([{ inputs: 'LR' }]);
  expect(scene.text()).toBe(before);
  expect(scene.warnings).toEqual([expect.stringContaining('it is missing')]);
});

it('is left alone by a daily run', async () => {
  const store = await scene.open();
  const { ino, mtimeMs } = statSync(scene.path);
  await post(store, { day: '2030-01-31' });
  expect(statSync(scene.path)).toMatchObject({ ino, mtimeMs });
});

it.each(['the next start', 'a retry'])('makes a write that it owes at %s', async (when) => {
  const store = await scene.open();
  jest
    .spyOn(promises, 'rename')
    .mockRejectedValueOnce(Object.assign(new Error('cut'), { code: 'EIO' }));
  await expect(post(store, {})).rejects.toThrow('Cannot save');
  expect(scene.savedScores()).toEqual([]);

  await (when === 'a retry' ? post(store, {}) : scene.open());
  expect(scene.savedScores()).toMatchObject([{ name: 'Ada' }]);
});

it.each([true, false])(
  'says to mount the folder when the file is a mount point (known: %s)',
  async (isKnown) => {
    scene.write(CLEAN);
    if (isKnown) await scene.open();
    const before = scene.text();
    // A real bind mount needs privileges. This is the error that Linux gives for one.
    jest
      .spyOn(promises, 'rename')
      .mockRejectedValue(Object.assign(new Error('busy'), { code: 'EBUSY' }));

    await expect(scene.open()).rejects.toThrow('Mount its folder instead');
    expect(scene.text()).toBe(before);
  },
);
