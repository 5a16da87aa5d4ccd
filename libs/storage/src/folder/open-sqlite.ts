// Opens the folder's database. One that is missing, damaged or older gives way to the snapshot.
import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { StorageLog } from '../database';
import { StoreError } from '../errors';
import { migrate } from '../migrations';
import { Draft, keptPath, makePrivateFile, renameFile, statIfPresent, sync } from './disk';
import { DATABASE_FILE, SCORE_FILE, SNAPSHOT_FILE } from './file-names';
import { isBehindSnapshot } from './snapshot-number';
import { Sqlite, isDamaged } from './sqlite';

const WRITER_SETTINGS = `
  pragma journal_mode = wal;
  pragma journal_size_limit = ${16 * 2 ** 20};
  pragma cache_size = -16000`;

export async function openSqlite(folder: string, log: StorageLog): Promise<Sqlite> {
  const [path, snapshot] = [join(folder, DATABASE_FILE), join(folder, SNAPSHOT_FILE)];
  const isThere = !!(await statIfPresent(path))?.size;
  const hasSnapshot = !!(await statIfPresent(snapshot))?.size;
  const opened = isThere ? await openUnlessDamaged(path) : undefined;
  if (opened && !(hasSnapshot && (await isBehindSnapshot(opened, snapshot)))) return opened;
  await opened?.close();
  const state = opened ? 'older than its snapshot' : 'damaged';
  const fault = isThere ? `is ${state}, and is kept as ${await keepAside(path)}` : 'is missing';
  for (const suffix of ['-wal', '-shm']) await rm(path + suffix, { force: true });

  if (hasSnapshot) {
    const draft = await Draft.of(path);
    await copyFile(snapshot, draft.temporary);
    await sync(draft.temporary);
    await draft.publish();
    const restored = await openUnlessDamaged(path, true);
    if (restored) {
      const { snapshot_at } = await restored.db
        .selectFrom('breakroom_folder')
        .select('snapshot_at')
        .executeTakeFirstOrThrow();
      log.warn(
        `${path} ${fault}. It is restored from ${SNAPSHOT_FILE} and ${SCORE_FILE}, so replays, daily ` +
          `scores and administrators' changes after ${snapshot_at ?? ''} may be missing.`,
      );
      return restored;
    }
    await rm(path);
    log.warn(`${snapshot} is damaged, and is kept as ${await keepAside(snapshot)}.`);
  }
  if (isThere || hasSnapshot)
    log.warn(`${path} ${fault}. With no snapshot, only what ${SCORE_FILE} holds is restored.`);
  await makePrivateFile(path);
  // The file then shrinks, so a removal gives its room back to the disk.
  return open(path, 'pragma auto_vacuum = full;');
}

async function openUnlessDamaged(path: string, isCopy = false): Promise<Sqlite | undefined> {
  try {
    return await open(path, '', isCopy);
  } catch (error) {
    if (isDamaged(error)) return undefined;
    throw error;
  }
}

/**
 * SQLite recovers from a crash by itself. But a log that was left may be from a torn copy of a busy
 * folder, or lie beside a backup that it does not belong to, so the whole database is then checked.
 */
async function open(path: string, firstSettings: string, isCopy = false): Promise<Sqlite> {
  const hasLog = !!(await statIfPresent(`${path}-wal`));
  const sqlite = new Sqlite(path);
  try {
    await sqlite.exec(firstSettings + WRITER_SETTINGS);
    await sqlite.transaction((db) => migrate(db, 'sqlite'));
    const { is_suspect } = await sqlite.db
      .selectFrom('breakroom_folder')
      .select('is_suspect')
      .executeTakeFirstOrThrow(() => damage(path));
    if ((isCopy || hasLog || is_suspect) && !(await sqlite.isWhole())) throw damage(path);
    // On a full disk this fails, which only costs another check.
    if (is_suspect)
      await sqlite.db
        .updateTable('breakroom_folder')
        .set({ is_suspect: false })
        .execute()
        .catch(() => undefined);
    return sqlite;
  } catch (error) {
    await sqlite.close();
    throw error;
  }
}

async function keepAside(path: string): Promise<string> {
  const kept = keptPath(path, 'damaged');
  if (await statIfPresent(`${path}-wal`)) await renameFile(`${path}-wal`, `${kept}-wal`);
  await renameFile(path, kept);
  return kept;
}

function damage(path: string): StoreError {
  return new StoreError(`${path} is malformed.`);
}
