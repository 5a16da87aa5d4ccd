import {
  open,
  readFile,
  readdir,
  realpath,
  rename,
  rm,
  stat,
  type FileHandle,
} from 'node:fs/promises';
import type { Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { StoreError, codeOf } from '../score-store';

function absentIfMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}

export function readIfPresent(path: string): Promise<Buffer | undefined> {
  return readFile(path).catch(absentIfMissing);
}

export function statIfPresent(path: string): Promise<Stats | undefined> {
  return stat(path).catch(absentIfMissing);
}

export async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(absentIfMissing)) ?? [];
}

/** The bytes in a folder and those under it. One that cannot be read, as lost+found, counts as 0. */
export async function sizeOf(folder: string): Promise<number> {
  const items = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const sizes = items.map(async (item) => {
    const path = join(folder, item.name);
    return item.isDirectory() ? sizeOf(path) : ((await statIfPresent(path))?.size ?? 0);
  });
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
}

/** New contents for a file. They wait beside it until they are whole and durable. */
export class Draft {
  private constructor(private readonly path: string) {}

  static async of(name: string): Promise<Draft> {
    // Renaming onto a symbolic link would replace the link and leave its target behind.
    return new Draft((await realpath(name).catch(absentIfMissing)) ?? name);
  }

  private get temporary(): string {
    return `${this.path}.tmp`;
  }

  async write(contents: Buffer): Promise<void> {
    const file = await open(this.temporary, 'w', (await statIfPresent(this.path))?.mode);
    try {
      await writeAt(file, 0, contents);
      await file.sync();
    } finally {
      await file.close();
    }
  }

  async exists(): Promise<boolean> {
    return (await statIfPresent(this.temporary)) !== undefined;
  }

  async publish(): Promise<void> {
    await rename(this.temporary, this.path).catch((error: unknown) => {
      if (codeOf(error) !== 'EBUSY' || process.platform === 'win32') throw error;
      throw new StoreError(
        `${this.path} cannot be replaced because it is mounted by itself. Mount its folder instead.`,
      );
    });
    await syncFolder(dirname(this.path));
  }

  discard(): Promise<void> {
    return rm(this.temporary, { force: true });
  }
}

/** After a crash at any moment, the path holds the whole old contents or the whole new. */
export async function replaceFile(path: string, contents: Buffer): Promise<void> {
  const draft = await Draft.of(path);
  try {
    await draft.write(contents);
    await draft.publish();
  } catch (error) {
    await draft.discard();
    throw error;
  }
}

/** Carries on after a short write, and so meets the real error. */
export async function writeAt(file: FileHandle, offset: number, bytes: Buffer): Promise<void> {
  for (let done = 0; done < bytes.length;) {
    done += (await file.write(bytes, done, bytes.length - done, offset + done)).bytesWritten;
  }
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
