import { join } from 'node:path';
import type { Database, StorageLog } from '../database';
import { StoreError } from '../errors';
import { finishOldCommit, upgradeFolder } from '../upgrade/upgrade-folder';
import { hideFromOthers, makeFolder, namesIn } from './disk';
import {
  DATABASE_FILE,
  OLD_DAILY_FOLDER,
  SCORE_FILE,
  SNAPSHOT_FILE,
  SPARE_ROOM,
} from './file-names';
import { FolderDatabase } from './folder-database';
import { lockFolder } from './folder-lock';
import { openSqlite } from './open-sqlite';
import { ScoreFile } from './score-file';
import { WATCH_CHANGES } from './score-text';
import { Snapshot } from './snapshot';
import { SpareRoom } from './spare-room';
import type { Sqlite } from './sqlite';

interface FolderOptions {
  readonly log: StorageLog;
  readonly maxBytes: number;
  /** For a date in highscores.json that has none. */
  readonly timeZone: string;
}

/** Opens a data folder, after creating, restoring or upgrading it if need be. */
export async function openFolder(
  folder: string,
  { log, maxBytes, timeZone }: FolderOptions,
): Promise<Database> {
  let lock: { close(): void } | undefined;
  let writer: Sqlite | undefined;
  try {
    await makeFolder(folder);
    lock = await lockFolder(folder);
    const ownNames = [SCORE_FILE, DATABASE_FILE, SNAPSHOT_FILE, OLD_DAILY_FOLDER];
    for (const name of await namesIn(folder))
      if (ownNames.some((own) => name.startsWith(own))) await hideFromOthers(join(folder, name));
    await finishOldCommit(folder);

    const spare = new SpareRoom(join(folder, SPARE_ROOM));
    const load = async (): Promise<[Sqlite, ScoreFile, boolean]> => {
      const opened = (writer = await spare.lendTo(() => openSqlite(folder, log)));
      const scoreFile = new ScoreFile(join(folder, SCORE_FILE), opened, log);
      await opened.exec(WATCH_CHANGES);
      const wasEdited = await spare.lendTo(() => scoreFile.load(timeZone));
      return [
        opened,
        scoreFile,
        (await upgradeFolder(folder, opened, { log, timeZone })) || wasEdited,
      ];
    };
    const [opened, scoreFile, hasChanged] = await load().catch(async (error: unknown) => {
      if (!writer?.hasMetDamage) throw error;
      // Opening it again checks it whole, and so restores it.
      await writer.db.updateTable('breakroom_folder').set({ is_suspect: true }).execute();
      await writer.close();
      return load();
    });

    const snapshot = new Snapshot(join(folder, SNAPSHOT_FILE), opened.path);
    const database = new FolderDatabase({
      folder,
      maxBytes,
      log,
      lock,
      writer: opened,
      scoreFile,
      snapshot,
      spare,
    });
    await database.start(hasChanged);
    return database;
  } catch (error) {
    await writer?.close();
    lock?.close();
    throw StoreError.from(error, `Cannot use the data folder ${folder}`);
  }
}
