import { cpSync, promises, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileStoreScene } from '../../test/file-store-scene';
import { verified } from '../../test/scores';

const scene = fileStoreScene();
const FIXTURES = join(__dirname, '../../fixtures');

const ENTRY = { game: '2048', name: '홍길동', score: 1200, date: '2030-01-31T00:00:00.000Z' };
const fileWith = (...scores: unknown[]) => JSON.stringify({ version: 1, scores }, null, 2);
const CLEAN = fileWith(ENTRY);

async function boardOf(game = '2048') {
  const store = await scene.open();
  return store.list({ game }, { limit: 100 });
}

it('starts empty, and writes indented JSON', async () => {
  expect(await boardOf()).toEqual([]);
  expect(scene.text()).toBe(`${fileWith()}\n`);

  const store = await scene.open();
  await Promise.all([1, 2].map((seed) => store.submit(verified({ seed }))));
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
  expect(await (await scene.open()).findReplay(entries[2]!.id)).toMatchObject({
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
    ['a trailing comma', CLEAN.replace('}\n  ]', '},\n  ]')],
    ['a quoted version', CLEAN.replace('1,', '"1",')],
    ['a quoted score', fileWith({ ...ENTRY, score: '1200' })],
    ['a score with a comma', fileWith({ ...ENTRY, score: '1,200' })],
    ['an unquoted game', fileWith({ ...ENTRY, game: 2048 })],
    ['a decomposed, padded name', fileWith({ ...ENTRY, name: ' 홍길동 '.normalize('NFD') })],
    ['a date with no time', fileWith({ ...ENTRY, date: '2030-01-31' })],
    ['a Korean date', fileWith({ ...ENTRY, date: '2030. 1. 31.' })],
    ['a time with no zone', fileWith({ ...ENTRY, date: '2030-01-31 09:00' })],
    ["a month's name", fileWith({ ...ENTRY, date: 'January 31, 2030' })],
    ['a time in Seoul', fileWith({ ...ENTRY, date: '2030-01-31 09:00+09:00' })],
  ])('with %s reads as the clean one', async (_, contents) => {
    scene.write(CLEAN);
    const clean = await boardOf();
    await scene.close();
    scene.write(contents);

    expect(clean).toMatchObject([{ ...ENTRY, verified: false }]);
    expect(await boardOf()).toEqual(clean);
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
  ])('is refused untouched, even with a good copy at hand (%#)', async (contents, message) => {
    await scene.open();
    await scene.close();
    scene.write(contents);

    await expect(scene.open()).rejects.toThrow(message);
    expect(readFileSync(scene.path)).toEqual(Buffer.from(contents));
  });

  it('keeps fields and games that this server does not know', async () => {
    const foreign = { ...ENTRY, game: 'chess', note: { by: 'HR' } };
    scene.write(JSON.stringify({ version: 1, office: 'Seoul', scores: [foreign] }));
    await (await scene.open()).submit(verified());

    expect(JSON.parse(scene.text())).toMatchObject({
      office: 'Seoul',
      scores: [foreign, { name: 'Ada' }],
    });
  });

  it('loses its verified mark on a score that was changed', async () => {
    await (await scene.open()).submit(verified({ score: 4 }));
    await scene.close();
    scene.write(scene.text().replace('"score": 4', '"score": 9000'));

    const [entry] = await boardOf();
    expect(entry).toMatchObject({ score: 9000, verified: false });
    expect(await (await scene.open()).findReplay(entry!.id)).toBeUndefined();
  });

  it('is kept aside if the server was running', async () => {
    const store = await scene.open();
    scene.write(CLEAN);
    await store.submit(verified());

    expect(scene.kept('edited')).toEqual([CLEAN]);
    expect(scene.warnings).toEqual([expect.stringContaining('Stop the server before you edit')]);
  });
});

it("opens a plain list as Brick Breaker's unverified board, and keeps the original", async () => {
  const original = readFileSync(join(FIXTURES, 'plain-list.json'), 'utf8');
  scene.write(original);

  expect(await boardOf('brick-breaker')).toMatchObject([
    { rank: 1, name: '홍길동', score: 4200, date: '2025-12-10T00:00:00.000Z', verified: false },
    { rank: 2, name: 'Ada', score: 900, date: '2025-12-11T08:30:00.000Z', verified: false },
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
  await store
    .submit(verified())
    .finally(() => Object.defineProperty(process, 'platform', platform));
  expect(scene.savedScores()).toHaveLength(1);
});

describe.each([
  ['empty', () => ''],
  ['cut short', (text: string) => text.slice(0, -40)],
  ['NUL bytes', (text: string) => '\0'.repeat(text.length)],
  ['NUL bytes', (text: string) => text.slice(0, 50).padEnd(text.length, '\0')],
])('a damaged file (%s)', (cause, damage) => {
  it('is kept, and the last good copy restored', async () => {
    const store = await scene.open();
    for (const seed of [1, 2, 3]) await store.submit(verified({ seed }));
    const before = await boardOf();
    await scene.close();
    const damaged = damage(scene.text());
    scene.write(damaged);

    expect(await boardOf()).toEqual(before);
    expect(scene.kept('damaged')).toEqual([damaged]);
    expect(scene.warnings).toEqual([
      expect.stringMatching(`${cause}.*Restored 3 scores.*after 20.*may be missing`),
    ]);
  });

  it('stops the start when there is no copy, and is left alone', async () => {
    scene.write(damage(CLEAN));
    await expect(scene.open()).rejects.toThrow(new RegExp(`${cause}.*no good copy`));
    expect(scene.text()).toBe(damage(CLEAN));
  });
});

it('writes through a symbolic link', async () => {
  const target = join(scene.folder, 'elsewhere.json');
  writeFileSync(target, CLEAN);
  symlinkSync(target, scene.path);
  await (await scene.open()).submit(verified());
  expect(JSON.parse(readFileSync(target, 'utf8')).scores).toHaveLength(2);
});

it('keeps the copy of a file that has gone', async () => {
  await (await scene.open()).submit(verified());
  await scene.close();
  const before = scene.text();
  rmSync(scene.path);

  expect(await boardOf()).toEqual([]);
  expect(scene.kept('previous')).toEqual([before]);
});

it('says to mount the folder when the file is a mount point', async () => {
  // A real bind mount needs privileges. This is the error that Linux gives for one.
  jest
    .spyOn(promises, 'rename')
    .mockRejectedValue(Object.assign(new Error('busy'), { code: 'EBUSY' }));
  scene.write(CLEAN);

  await expect(scene.open()).rejects.toThrow('Mount its folder instead');
  expect(scene.text()).toBe(CLEAN);
});

describe('the replay log', () => {
  const logPath = () => join(scene.folder, 'replays.jsonl');

  it('goes on after a line that a crash cut short', async () => {
    await (await scene.open()).submit(verified({ seed: 1 }));
    await scene.close();
    writeFileSync(logPath(), '{"version":1,"game":"20', { flag: 'a' });
    const long = verified({ seed: 2, score: 8, inputs: 'LR'.repeat(100_000) });
    await (await scene.open()).submit(long);

    const entries = await boardOf();
    expect(entries).toMatchObject([{ verified: true }, { verified: true }]);
    expect(await (await scene.open()).findReplay(entries[0]!.id)).toEqual(long.run);
  });

  it('stops the start when it is of a newer version', async () => {
    writeFileSync(logPath(), '{"version":2}\n');
    await expect(scene.open()).rejects.toThrow('newer Breakroom');
  });
});
