// Releases 1 and 2 kept daily boards, runs, removals and settings in files beside highscores.json.
// They are copied into the database in one transaction, counted, and only then deleted. Each step
// is safe to repeat, so a kill at any moment needs only another start.
import { rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { StorageLog } from '../database';
import { addEntries } from '../entries/add-entries';
import type { FullRecord } from '../entries/record';
import { rememberRemoved } from '../entries/remove-entries';
import { StoreError } from '../errors';
import { Draft, namesIn, readIfPresent, syncFolder } from '../folder/disk';
import { OLD_DAILY_FOLDER } from '../folder/file-names';
import { readScoreFile } from '../folder/read-score-file';
import type { Sqlite } from '../folder/sqlite';
import { readJson } from '../format/read-json';
import type { Db } from '../tables';
import { copyOldRuns } from './old-runs';
import { copyOldSite, noteUpgrade, oldSiteSchema, progressOf } from './old-site';

const OLD_FILE = /^(replays\.jsonl|(site|removed|commit)\.json|highscores\.json\.bak)(\.tmp)?$/;
const DAY_FILE = /^(\d{4}-\d\d-\d\d)\.json(\.bak)?(\.tmp)?$/;

const version = z.literal(1);
const commitSchema = z.object({ version, files: z.array(z.string()) });
const removedSchema = z.object({ version, keys: z.array(z.string()) });
const siteSchema = z.extend(oldSiteSchema, { version, isErasing: z.optional(z.boolean()) });

interface Context {
  readonly log: StorageLog;
  readonly timeZone: string;
}

/** A change to several files that a kill cut short has its drafts listed in `commit.json`. */
export async function finishOldCommit(folder: string): Promise<void> {
  const path = join(folder, 'commit.json');
  const commit = await readOldFile(path, commitSchema);
  if (!commit) return;
  for (const file of commit.files) {
    const draft = await Draft.of(join(folder, file));
    if (await draft.exists()) await draft.publish();
  }
  await rm(path);
  await syncFolder(folder);
}

/** highscores.json must be in the database already. Returns false if there are no old files. */
export async function upgradeFolder(
  folder: string,
  writer: Sqlite,
  context: Context,
): Promise<boolean> {
  const daily = join(folder, OLD_DAILY_FOLDER);
  const dayFiles = (await namesIn(daily)).filter((name) => DAY_FILE.test(name));
  const otherFiles = (await namesIn(folder)).filter((name) => OLD_FILE.test(name));
  // By itself, a `.bak` file is a host's own copy.
  if (dayFiles.length === 0 && otherFiles.every((name) => name.includes('.bak'))) return false;

  const { log } = context;
  log.info(`Upgrading ${folder}. The server listens once that is done.`);
  const site = await readOldFile(join(folder, 'site.json'), siteSchema);
  const removed = await readOldFile(join(folder, 'removed.json'), removedSchema);
  const days = [...new Set(dayFiles.map((name) => name.slice(0, name.indexOf('.'))))].sort();
  const counts = await writer.transaction(async (db) => {
    // A backup may have been copied over an upgraded folder, and must undo nothing that was set since.
    const { is_upgraded } = await db
      .selectFrom('breakroom_folder')
      .select('is_upgraded')
      .executeTakeFirstOrThrow();
    if (site && !is_upgraded) await copyOldSite(db, site);
    if (!is_upgraded) await noteUpgrade(db);
    if (site?.isErasing)
      await db.updateTable('breakroom_folder').set({ is_erasing: true }).execute();
    const entries = await copyDailyBoards(db, daily, days, context);
    const runs = await copyOldRuns(db, join(folder, 'replays.jsonl'), log);
    await rememberRemoved(db, removed?.keys ?? []);
    return { entries, runs };
  });
  await writer.checkpoint();

  // The `.bak` file goes first, or a kill could leave it by itself.
  for (const name of otherFiles.sort(
    (a, b) => Number(b.includes('.bak')) - Number(a.includes('.bak')),
  ))
    await rm(join(folder, name));
  for (const name of dayFiles) await rm(join(daily, name));
  if ((await namesIn(daily)).length === 0) await rmdir(daily).catch(() => undefined);
  await syncFolder(folder);
  log.info(`Upgraded ${folder}, with ${counts.entries} daily entries and ${counts.runs} runs.`);
  return true;
}

async function copyDailyBoards(
  db: Db,
  folder: string,
  days: readonly string[],
  context: Context,
): Promise<number> {
  async function* entries(): AsyncGenerator<FullRecord> {
    for (const day of days) {
      const path = join(folder, `${day}.json`);
      const document = await readScoreFile(path, await readIfPresent(path), {
        ...context,
        day,
        canRestore: false,
      });
      yield* document?.scores ?? [];
    }
  }
  const count = progressOf('daily entries', context.log);
  await addEntries(db, entries(), ({ decisions }) =>
    count(decisions.filter(({ kind }) => kind !== 'removed').length),
  );

  const { stored } = await db
    .selectFrom('breakroom_entries')
    .select(({ fn }) => fn.countAll<number>().as('stored'))
    .where('day', '<>', '')
    .executeTakeFirstOrThrow();
  if (stored >= count(0)) return count(0);
  throw new StoreError(
    `Cannot upgrade ${folder}: ${count(0) - stored} of its entries share an id with another.`,
  );
}

async function readOldFile<Value>(
  path: string,
  schema: z.ZodMiniType<Value>,
): Promise<Value | undefined> {
  const bytes = await readIfPresent(path);
  if (!bytes) return undefined;
  const json = readJson(bytes);
  const value = json.kind === 'value' ? schema.safeParse(json.value).data : undefined;
  if (value) return value;
  throw new StoreError(
    `Cannot open ${path}: it is damaged; restore it from your backup, or move it away to go on without what it held.`,
  );
}
