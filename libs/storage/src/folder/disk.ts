import {
  appendFile,
  chmod,
  mkdir,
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
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { StoreError, codeOf } from '../errors';

export const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;
const OWNER_AND_GROUP = 0o7770;
/** On Windows a virus scanner or an indexer may hold a file, and renaming fails until it lets go. */
const HELD_BY_SCANNER = ['EACCES', 'EBUSY', 'EPERM'];
const RENAME_WAITS_MS = [10, 20, 50, 100, 200, 500, 1000, 2000];

/** A file's bytes in pieces, because joining a large file's would hold up every request. */
export type Contents = readonly Buffer[];

export function byteLengthOf(contents: Contents): number {
  return contents.reduce((sum, piece) => sum + piece.length, 0);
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

export async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(absentIfMissing)) ?? [];
}

/** Makes an empty file that only its owner can read, unless there is a file already. */
export function makePrivateFile(path: string): Promise<void> {
  return appendFile(path, '', { mode: PRIVATE_FILE });
}

/** Where a file goes that would otherwise be replaced. */
export function keptPath(path: string, reason: 'original' | 'damaged' | 'edited'): string {
  return `${path}.${reason}-${new Date().toISOString().replace(/[-:.]/g, '')}`;
}

export async function makeFolder(path: string): Promise<void> {
  const made = await mkdir(path, { recursive: true, mode: PRIVATE_FOLDER });
  if (made) await syncFolder(dirname(path));
}

/** Takes away the access of users outside the owner's group. Only the owner may, so it can fail. */
export async function hideFromOthers(path: string): Promise<void> {
  const mode = (await statIfPresent(path))?.mode;
  if (mode !== undefined) await chmod(path, mode & OWNER_AND_GROUP).catch(() => undefined);
}

/** New contents for a file. They wait beside it until they are whole and durable. */
export class Draft {
  private constructor(
    private readonly path: string,
    private readonly mode: number,
  ) {}

  static async of(name: string): Promise<Draft> {
    // Renaming onto a symbolic link would replace the link and leave its target behind.
    const [target, stats] = await Promise.all([
      realpath(name).catch(absentIfMissing),
      statIfPresent(name),
    ]);
    return new Draft(target ?? name, stats?.mode ?? PRIVATE_FILE);
  }

  get temporary(): string {
    return `${this.path}.tmp`;
  }

  async write(contents: Contents): Promise<void> {
    const file = await open(this.temporary, 'w', this.mode & OWNER_AND_GROUP);
    try {
      const { bytesWritten } = await file.writev(contents, 0);
      if (bytesWritten < byteLengthOf(contents))
        await writeAt(file, bytesWritten, Buffer.concat(contents).subarray(bytesWritten));
      await file.sync();
    } finally {
      await file.close();
    }
  }

  async exists(): Promise<boolean> {
    return (await statIfPresent(this.temporary)) !== undefined;
  }

  async publish(): Promise<void> {
    await renameFile(this.temporary, this.path).catch((error: unknown) => {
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
export async function replaceFile(path: string, contents: Contents): Promise<void> {
  const draft = await Draft.of(path);
  try {
    await draft.write(contents);
    await draft.publish();
  } catch (error) {
    await draft.discard();
    throw error;
  }
}

export async function renameFile(from: string, to: string): Promise<void> {
  for (const ms of process.platform === 'win32' ? RENAME_WAITS_MS : []) {
    try {
      await rename(from, to);
      return;
    } catch (error) {
      if (!HELD_BY_SCANNER.includes(codeOf(error) ?? '')) throw error;
      await setTimeout(ms);
    }
  }
  await rename(from, to);
}

/** Carries on after a short write, and so meets the real error. */
async function writeAt(file: FileHandle, offset: number, bytes: Buffer): Promise<void> {
  for (let done = 0; done < bytes.length;) {
    done += (await file.write(bytes, done, bytes.length - done, offset + done)).bytesWritten;
  }
}

/** Makes a new or renamed file's name durable. Windows cannot open a folder to do so. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform !== 'win32') await sync(path, 'r');
}

export async function sync(path: string, flags = 'r+'): Promise<void> {
  const file = await open(path, flags);
  try {
    await file.sync();
  } finally {
    await file.close();
  }
}
