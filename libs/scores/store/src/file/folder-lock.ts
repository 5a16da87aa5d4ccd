import { tryLock } from 'fs-native-extensions';
import { open, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { StoreError } from '../score-store';

/**
 * Holds the folder until the handle is closed. The lock is the kernel's, so it reaches across
 * containers and ends with the process, however that dies.
 */
export async function lockFolder(folder: string): Promise<FileHandle> {
  const file = await open(join(folder, 'breakroom.lock'), 'a');
  if (tryLock(file.fd)) return file;

  await file.close();
  throw new StoreError(
    `Another Breakroom process is using ${folder}. Stop it or choose another --data-dir: ` +
      'a folder serves one process, and replicas need PostgreSQL.',
  );
}
