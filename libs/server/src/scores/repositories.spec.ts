import {
  ArchiveReader,
  moderatePlayer,
  nameKey,
  openFolder,
  openPostgres,
  signedInId,
  writeArchive,
  type Database,
} from '@breakroom/storage';
import { PROPERTY_RUNS } from '@breakroom/testing';
import { STORES, checkedRun, newPlace, type Place } from '@breakroom/testing/api';
import fc from 'fast-check';
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { text as textOf } from 'node:stream/consumers';
import { BoardsRepository } from '../daily/boards.repository';
import { StreakRepository } from '../daily/streak.repository';
import { ExportRepository } from '../transfer/export.repository';
import { ImportRepository } from '../transfer/import.repository';
import type { Selection } from './entry-sql';
import { PostingRepository } from './posting.repository';
import { ScoresRepository } from './scores.repository';

const BOARD = { game: '2048' };
const ALL = { limit: 100 };
const DAY = '2030-01-31';

function archiveOf(text: string, game?: string) {
  const reader = new ArchiveReader(game, new Date().toJSON(), 'Asia/Seoul');
  const records = reader.write(Buffer.from(text));
  return { records, ...(reader.end() as { removed: readonly string[] }) };
}

describe.each(STORES)('the %s store', (kind) => {
  let place: Place;
  let database: Database;
  let store: ScoresRepository;
  let posting: PostingRepository;
  const log = { info: jest.fn(), warn: jest.fn() };

  async function open() {
    const { databaseUrl, dataDir } = place;
    database = await (databaseUrl
      ? openPostgres(databaseUrl, log)
      : openFolder(dataDir, { log, maxBytes: 2 ** 30, timeZone: 'UTC' }));
    posting = new PostingRepository(database, new BoardsRepository(database));
    return (store = new ScoresRepository(database));
  }
  const reopen = () => database.close().then(open);
  async function submit(fields = {}) {
    const run = checkedRun(fields);
    const { game, day, seed } = run.record;
    if (day) await new BoardsRepository(database).addSeed({ game, day }, () => seed);
    return posting.save(run);
  }
  const submitAll = (...scores: object[]) =>
    Promise.all(scores.map((fields, seed) => submit({ seed, ...fields })));
  const remove = (selection: Selection) =>
    database.write((db) => store.remove(db, selection), {
      kind: 'change',
    });

  function importAll({ records, removed }: ReturnType<typeof archiveOf>) {
    const imports = new ImportRepository(database);
    return database.write(
      async (db) => {
        const outcomes = await imports.addEntries(db, records);
        const imported = outcomes.filter((outcome) => outcome === 'imported').length;
        await imports.applyRemovals(db, removed, []);
        return { imported, skipped: outcomes.length - imported };
      },
      { kind: 'import' },
    );
  }

  async function exportAll() {
    const exports = new ExportRepository(database);
    return textOf(
      writeArchive(
        { removed: await exports.removedKeys(), players: [], profiles: [], cups: [] },
        exports.records({}),
        {},
      ),
    );
  }

  beforeEach(async () => {
    place = await newPlace(kind);
    await open();
  });
  afterEach(() => database.close());

  it('orders by higher score, then earlier date, and keeps each board apart', async () => {
    await submitAll(
      { score: 8, name: 'late', date: '2030-01-02T00:00:00.000Z' },
      { score: 8, name: 'early', date: '2030-01-01T00:00:00.000Z' },
      { score: 12, name: 'high' },
      { score: 99, name: 'other game', game: 'other', seed: 2 },
      { score: 99, name: 'daily', day: DAY, seed: 102 },
    );
    expect(await store.list(BOARD, ALL)).toMatchObject([
      { rank: 1, name: 'high' },
      { rank: 2, name: 'early' },
      { rank: 3, name: 'late' },
    ]);
  });

  it('pages through 250 equal scores with none repeated or missed', async () => {
    await submitAll(...Array(250).fill({}));

    const entries = await store.list(BOARD, { limit: 7 });
    for (let page = entries; page.length > 0; entries.push(...page)) {
      page = await store.list(BOARD, { limit: 7, after: entries.at(-1) });
    }
    const ids = entries.map(({ id }) => id);
    expect(new Set(ids).size).toBe(250);
    expect(ids).toEqual(ids.toSorted());
    expect(entries.map(({ rank }) => rank)).toEqual(ids.map((_, index) => index + 1));
  });

  it("lists each player's best, one name's entries, and those above an entry", async () => {
    await submitAll(
      { name: 'Ada', score: 50 },
      { name: 'Grace', score: 40 },
      { name: 'ada', score: 30 },
      { name: 'Ada', score: 20, player: 'another-ada' },
      { name: 'Alan', score: 10 },
    );
    const ranks = async (query: object) =>
      (await store.list(BOARD, { ...ALL, ...query }))
        .map(({ rank, score }) => [rank, score])
        .join(' ');
    const entries = await store.list(BOARD, ALL);

    expect(await ranks({ distinct: true })).toBe('1,50 2,40 3,20 4,10');
    expect(await ranks({ distinct: true, after: entries[1] })).toBe('3,20 4,10');
    expect(await ranks({ owner: { id: nameKey('ADA'), isName: true } })).toBe('1,50 3,30 4,20');
    expect(await ranks({ owner: { id: signedInId('another-ada') }, distinct: true })).toBe('3,20');
    expect(await store.listAbove(entries[3]!, 2)).toEqual(entries.slice(1, 3));
  });

  it('makes one entry of 20 concurrent copies', async () => {
    const outcomes = await submitAll(...Array(20).fill({ seed: 0 }));
    expect(outcomes.map(({ kind }) => kind)).toEqual(['created', ...Array(19).fill('unchanged')]);
    expect(await (await reopen()).list(BOARD, ALL)).toHaveLength(1);
  });

  it('gives concurrent submissions the outcomes that they would have in turn', async () => {
    const scores = [{ score: 4 }, { score: 12 }, { score: 8 }, { score: 16, name: 'Alan' }];
    const outcomes = await submitAll(...scores.map((fields) => ({ ...fields, seed: 0 })));
    expect(outcomes.map(({ kind }) => kind)).toEqual(['created', 'raised', 'unchanged', 'taken']);
    expect(await store.list(BOARD, ALL)).toMatchObject([{ name: 'Ada', score: 12 }]);
  });

  it('keeps one entry and its own replay for each player of a day', async () => {
    await submitAll(
      { day: DAY, seed: 1, name: 'Ada', score: 4 },
      { day: DAY, seed: 1, name: 'Alan', score: 8, inputs: 'UU' },
      { day: '2030-02-01', seed: 2, name: 'Ada' },
    );
    await submitAll({
      day: DAY,
      seed: 1,
      score: 8,
      inputs: 'DD',
      date: '2030-01-31T01:00:00.000Z',
    });
    const entries = await (await reopen()).list({ ...BOARD, day: DAY }, ALL);

    expect(entries).toMatchObject([
      { name: 'Alan', day: DAY },
      { name: 'Ada', score: 8 },
    ]);
    expect(await Promise.all(entries.map(({ id }) => store.findRun(id)))).toMatchObject([
      { inputs: 'UU' },
      { inputs: 'DD' },
    ]);
    expect(
      (
        await new StreakRepository(database).daysPlayed({ id: nameKey('ada') }, ['2048'], '2031')
      ).sort(),
    ).toEqual([DAY, '2030-02-01']);
  });

  it.each([
    [{ name: 'ADA' }, ['Grace']],
    [{ player: 'ada' }, ['Ada', 'Grace']],
    [{ player: 'u1' }, ['Ada', 'Ada', 'Grace']],
    [{ since: '2030-02-01T00:00:00.000Z' }, ['Ada', 'Ada', 'Ada']],
    [{ name: 'Ada', game: 'other' }, ['Ada', 'Ada', 'Ada', 'Grace']],
  ])('removes %j for good', async (selection, left) => {
    const scores = [
      {},
      { day: DAY },
      { player: 'u1' },
      { name: 'Grace', date: '2030-02-01T00:00:00.000Z' },
    ];
    await submitAll(...scores);
    const exported = await exportAll();

    expect(await remove(selection)).toBe(4 - left.length);
    await reopen();
    expect((await submitAll(...scores)).filter(({ kind }) => kind === 'removed')).toHaveLength(
      4 - left.length,
    );
    expect(await importAll(archiveOf(exported))).toEqual({ imported: 0, skipped: 4 });
    const { records } = archiveOf(await exportAll());
    expect(records.map(({ record }) => record.name).sort()).toEqual(left);
  });

  it('opens an export of version 1 whole, and gives it back', async () => {
    const text = readFileSync('libs/storage/fixtures/export-1.json', 'utf8');
    expect(await importAll(archiveOf(text))).toEqual({ imported: 4, skipped: 0 });
    expect(await importAll(archiveOf(text))).toEqual({ imported: 0, skipped: 4 });
    expect(JSON.parse(await reopen().then(exportAll))).toEqual({
      ...JSON.parse(text),
      scores: expect.arrayContaining(JSON.parse(text).scores),
    });
  });

  it('takes a plain list once, with equal lines and no dates', async () => {
    const list = JSON.stringify(Array(2).fill({ name: "'); drop table --", score: 2 ** 40 }));
    expect(await importAll(archiveOf(list, '2048'))).toEqual({ imported: 2, skipped: 0 });
    expect(await importAll(archiveOf(list, '2048'))).toEqual({ imported: 0, skipped: 2 });
    expect(await store.list(BOARD, ALL)).toMatchObject(
      Array(2).fill({ name: "'); drop table --", score: 2 ** 40, verified: false }),
    );
  });

  it("keeps a list's order among ties, under the ids of release 1", async () => {
    const list = [...'FEDCBA'].map((name) => ({ name, score: 5, date: DAY }));
    const text = JSON.stringify({ highScores: list });
    await importAll(archiveOf(text, '2048'));
    expect(await importAll(archiveOf(text, '2048'))).toEqual({ imported: 0, skipped: 6 });

    const idOf = (name: string) =>
      hash('sha256', `["2048",null,"${name}",5,"${DAY}T00:00:00.000Z"] 0`).slice(0, 16);
    expect(await store.list(BOARD, ALL)).toMatchObject(
      list.map(({ name }) => ({ name, id: idOf(name) })),
    );
  });

  it('reads a `Date` key, under the id that release 2 gave such an entry', async () => {
    await importAll(archiveOf('[{"name": "Ada", "score": 5, "Date": "2030-01-31"}]', '2048'));
    const id = hash('sha256', '["2048",null,"Ada",5,false] 0').slice(0, 16);
    expect(await store.list(BOARD, ALL)).toMatchObject([{ id, date: '2030-01-30T15:00:00.000Z' }]);
  });

  it("keeps each player's best right through raises and removals", async () => {
    const name = fc.constantFrom('Ada', 'Alan', 'Grace');
    const step = fc.record({
      name,
      seed: fc.nat(8),
      score: fc.integer({ min: 1, max: 6 }),
      removes: fc.boolean(),
    });
    let round = 0;
    const property = fc.asyncProperty(fc.array(step, { minLength: 8 }), async (steps) => {
      const board = { game: `game-${round++}` };
      for (const { removes, ...fields } of steps) {
        const outcome = await submit({ ...fields, ...board });
        if (removes && outcome.entry) await remove({ id: outcome.entry.id });
        const bests = (await store.list(board, ALL))
          .filter((entry, index, all) => all.findIndex(({ name }) => name === entry.name) === index)
          .map((entry, index) => ({ ...entry, rank: index + 1 }));
        expect(await store.list(board, { ...ALL, distinct: true })).toEqual(bests);
        expect(
          await store.list(board, {
            ...ALL,
            distinct: true,
            owner: { id: nameKey('Ada'), isName: true },
          }),
        ).toEqual(bests.filter((entry) => entry.name === 'Ada'));
      }
    });
    await fc.assert(property, { ...PROPERTY_RUNS, numRuns: 15 });
  });

  it("takes only a plain list's own fields", async () => {
    const list = JSON.stringify([
      { id: 1, name: 'Ada', score: 4, seed: 'a'.repeat(32), replay: { rules: 1, inputs: 'L' } },
    ]);
    for (const game of ['2048', 'other']) {
      await importAll(archiveOf(list, game));
      expect(await store.list({ game }, ALL)).toMatchObject([{ name: 'Ada', verified: false }]);
    }
  });

  it('holds the best of each seed, in order, before and after reopening', async () => {
    const submission = fc.record({ seed: fc.nat(7), score: fc.integer({ min: 1, max: 6 }) });
    let round = 0;
    const property = fc.asyncProperty(fc.array(submission, { maxLength: 20 }), async (batch) => {
      const game = `game-${round++}`;
      for (const fields of batch) await submit({ ...fields, game });
      const entries = await store.list({ game }, ALL);

      const best = new Map(
        batch.toSorted((a, b) => a.score - b.score).map(({ seed, score }) => [seed, score]),
      );
      expect(entries.map(({ score }) => score)).toEqual([...best.values()].sort((a, b) => b - a));
      expect(await Promise.all(entries.map(({ id }) => store.find(id)))).toEqual(entries);
      expect(await (await reopen()).list({ game }, ALL)).toEqual(entries);
    });
    await fc.assert(property, { ...PROPERTY_RUNS, numRuns: 20 });
  });

  it('ranks every entry and page as sorting the whole board does, through any change', async () => {
    // Scores on both sides of the edges between ranges, and the extremes.
    const score = fc.constantFrom(1, 2, 255, 256, 257, 258, 511, 512, 515, 516, 5000, 2 ** 53 - 1);
    const step = fc.record({
      seed: fc.nat(15),
      score,
      action: fc.constantFrom('post', 'post', 'post', 'remove', 'hide', 'show'),
    });
    let round = 0;
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 25, maxLength: 25 }),
      async (steps) => {
        const board = { game: `game-${round++}` };
        const [model, hidden] = [
          new Map<string, { name: string; score: number }>(),
          new Set<string>(),
        ];
        for (const { seed, score, action } of steps) {
          const name = `${board.game} ${seed % 4}`;
          const { entry } = await submit({ ...board, seed, score, name });
          if (entry)
            model.set(entry.id, { name, score: Math.max(score, model.get(entry.id)?.score ?? 0) });
          if (action === 'remove' && entry && model.delete(entry.id))
            await remove({ id: entry.id });
          if (action !== 'hide' && action !== 'show') continue;
          hidden[action === 'hide' ? 'add' : 'delete'](name);
          await database.write(
            (db) => moderatePlayer(db, { id: nameKey(name), hidden: action === 'hide' }),
            { kind: 'change' },
          );
        }
        const sorted = [...model]
          .filter(([, { name }]) => !hidden.has(name))
          .sort(([a, one], [b, other]) => other.score - one.score || (a < b ? -1 : 1))
          .map(([id, fields], index) => ({ id, ...fields, rank: index + 1 }));
        const entries = await store.list(board, ALL);
        expect(entries).toMatchObject(sorted);
        for (const [index, entry] of entries.entries()) {
          expect(await store.find(entry.id)).toEqual(entry);
          expect(await store.list(board, { ...ALL, after: entry })).toEqual(
            entries.slice(index + 1),
          );
        }
        const bests = sorted.filter(
          ({ name }, index) => sorted.findIndex((other) => other.name === name) === index,
        );
        expect(await store.bestsAbove(board, 0, 9)).toMatchObject(
          bests.map((best, index) => ({ ...best, rank: index + 1 })),
        );
      },
    );
    await fc.assert(property, { ...PROPERTY_RUNS, numRuns: 6 });
  });

  it('stores nothing of an import whose last chunk fails', async () => {
    function* entries() {
      for (let seed = 0; seed < 600; seed++) yield checkedRun({ seed });
      throw new Error('cut off');
    }
    const importing = database.write(
      (db) => new ImportRepository(database).addEntries(db, entries()),
      { kind: 'import' },
    );
    await expect(importing).rejects.toThrow('cut off');
    expect(await store.list(BOARD, ALL)).toEqual([]);
    expect(await (await reopen()).list(BOARD, ALL)).toEqual([]);
  });

  it('gives an entry its lost replay back, and keeps its date', async () => {
    const { record } = checkedRun({ date: '2020-01-01T00:00:00.000Z' });
    await importAll({ records: [{ record }], removed: [] });
    expect(await submit()).toMatchObject({
      kind: 'unchanged',
      entry: { verified: true, date: record.date },
    });
    expect(await (await reopen()).list(BOARD, ALL)).toMatchObject([{ verified: true }]);
  });

  it('exports more entries than one page holds, each once', async () => {
    await importAll({
      records: Array.from({ length: 1000 }, (_, seed) => checkedRun({ seed })),
      removed: [],
    });
    expect(archiveOf(await exportAll()).records).toHaveLength(1000);
  });

  it('finishes accepted writes before it closes', async () => {
    const importing = importAll({ records: [checkedRun()], removed: [] });
    await new Promise(setImmediate);
    expect(await (await reopen()).list(BOARD, ALL)).toHaveLength(1);
    await importing;
    expect(log.warn).not.toHaveBeenCalled();
  });
});
