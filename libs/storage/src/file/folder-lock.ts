import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { StoreError } from '../store';
import { openToUpdate } from './disk';

/**
 * Holds the folder until the handle is closed. The lock is the kernel's, so it reaches across
 * containers and ends with the process, however that dies.
 */
export async function lockFolder(folder: string): Promise<FileHandle> {
  // Loaded only here, so that PostgreSQL works on a system for which the module has no build.
  const { tryLock } = await import('fs-native-extensions').catch((cause: unknown) => {
    throw new StoreError(
      `Cannot lock ${folder}: the locking module does not load on this system, as on Alpine. ` +
        "Use a system with glibc, such as Debian's, or --database-url.",
      { cause },
    );
  });
  // Windows cannot lock a handle that only appends.
  const file = await openToUpdate(join(folder, 'breakroom.lock'));
  if (tryLock(file.fd)) return file;

  await file.close();
  throw new StoreError(
    `Another Breakroom process is using ${folder}. Stop it or choose another --data-dir: ` +
      'a folder serves one process, and replicas need PostgreSQL.',
  );
}
