import { open, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import type { Stats } from 'node:fs';
import { dirname } from 'node:path';
import { StoreError } from '../score-store';

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function messageOf(error: unknown): string {
  return (error as Partial<Error> | undefined)?.message ?? String(error);
}

function absentIfMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}

export function readIfPresent(path: string): Promise<Buffer | undefined> {
  return readFile(path).catch(absentIfMissing);
}

export function statIfPresent(path: string): Promise<Stats | undefined> {
  return stat(path).catch(absentIfMissing);
}

/** After a crash at any moment, the path holds the whole old contents or the whole new. */
export async function replaceFile(name: string, contents: string | Buffer): Promise<void> {
  // Renaming onto a symbolic link would replace the link and leave its target behind.
  const path = (await realpath(name).catch(absentIfMissing)) ?? name;
  const temporary = `${path}.tmp`;
  try {
    const file = await open(temporary, 'w', (await statIfPresent(path))?.mode);
    try {
      // Unlike `write`, `writeFile` carries on after a short write, and so meets the real error.
      await file.writeFile(contents);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, path).catch((error: unknown) => {
      if (codeOf(error) !== 'EBUSY' || process.platform === 'win32') throw error;
      throw new StoreError(
        `${path} cannot be replaced because it is mounted by itself. Mount its folder instead.`,
      );
    });
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
  await syncFolder(dirname(path));
}

/** Makes a new or renamed file's name durable. Windows cannot open a folder to do so. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  try {
    await folder.sync();
  } finally {
    await folder.close();
  }
}
