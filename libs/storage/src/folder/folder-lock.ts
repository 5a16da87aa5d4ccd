import { join } from 'node:path';
import { StoreError, messageOf } from '../errors';
import { makePrivateFile, statIfPresent } from './disk';
import { LOCK_FILE } from './file-names';

/**
 * Holds the folder until `close` is called. The lock is the kernel's, so it reaches across
 * containers and ends with the process, however that dies.
 */
export async function lockFolder(folder: string): Promise<{ close(): void }> {
  // Loaded only here, so that PostgreSQL works on a system for which the driver has no build.
  const { DatabaseSync } = await import('@photostructure/sqlite').catch((cause: unknown) => {
    throw new StoreError(
      `Cannot use ${folder}: SQLite's driver does not load on this system. Use --database-url.`,
      { cause },
    );
  });
  const path = join(folder, LOCK_FILE);
  if (!(await statIfPresent(path))) await makePrivateFile(path);
  const lock = new DatabaseSync(path);
  try {
    // With its journal in memory, this needs no room on the disk.
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if (!messageOf(error).includes('locked')) throw error;
    throw new StoreError(
      `Another Breakroom process is using ${folder}. Stop it or choose another --data-dir: ` +
        'a folder serves one process, and replicas need PostgreSQL.',
    );
  }
}
