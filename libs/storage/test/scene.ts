import { checkedRun, newFolder } from '@breakroom/testing/api';
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { addEntries, erase, nameKey, openFolder, type Database, type Decision } from '../src';

export const FIXTURES = join(__dirname, '../fixtures');

type Fields = Parameters<typeof checkedRun>[0];

export async function post(database: Database, ...posts: Fields[]) {
  const decisions: Decision[] = [];
  await database.write(
    (db) => addEntries(db, posts.map(checkedRun), (plan) => decisions.push(...plan.decisions)),
    { kind: 'post' },
  );
  return decisions.map(({ kind }) => kind);
}

export function erasePlayer(database: Database, name: string) {
  const erases = { playerId: nameKey(name) };
  return database.write((db) => erase(db, erases), { kind: 'change', erases });
}

/** Every entry as stored, best first, with the inputs of its run if it is verified. */
export async function entriesIn({ read }: Database) {
  const rows = await read
    .selectFrom('breakroom_entries as entry')
    .leftJoin('breakroom_replays as run', 'run.entry_key', 'entry.entry_key')
    .selectAll('entry')
    .select('inputs')
    .orderBy('negated_score')
    .orderBy('date')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    verified: !!row.verified,
    hidden: !!row.hidden,
    inputs: row.verified ? row.inputs : null,
  }));
}

/** A fresh data folder for each test, with at most one database open on it. */
export function folderScene() {
  let database: Database | undefined;
  const scene = {
    folder: '',
    path: '',
    warnings: [] as string[],
    in: (name: string) => join(scene.folder, name),
    async open(maxBytes = 2 ** 30) {
      await scene.close();
      const log = {
        info: () => undefined,
        warn: (warning: string) => scene.warnings.push(warning),
      };
      return (database = await openFolder(scene.folder, { log, maxBytes, timeZone: 'Asia/Seoul' }));
    },
    async close() {
      await database?.close();
      database = undefined;
    },
    /** Opens the folder again, and reads it. */
    entries: async () => entriesIn(await scene.open()),
    write: (contents: string | Buffer) => writeFileSync(scene.path, contents),
    text: () => readFileSync(scene.path, 'utf8'),
    savedScores: () => JSON.parse(scene.text()).scores,
    kept: (reason: string) =>
      readdirSync(scene.folder)
        .filter((name) => name.includes(`.${reason}-`))
        .map((name) => readFileSync(scene.in(name), 'utf8')),
    /** The names of the files that hold a text. */
    filesWith: (text: string) =>
      readdirSync(scene.folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
        bytesOf(scene.in(name)).includes(text),
      ),
    /** Waits for the snapshot that follows the first start, or an administrator's change. */
    async snapshotWith(text: string) {
      while (!bytesOf(scene.in('snapshot.sqlite')).includes(text)) await setTimeout(50);
    },
  };

  beforeEach(() => {
    scene.folder = newFolder();
    scene.path = scene.in('highscores.json');
    scene.warnings = [];
  });
  afterEach(scene.close);
  return scene;
}

/** A draft may go between the listing and the reading. */
function bytesOf(path: string) {
  try {
    return statSync(path).isFile() ? readFileSync(path) : Buffer.alloc(0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    return Buffer.alloc(0);
  }
}
