import { HttpStatus } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HttpProblem } from '../http/problem';
import { MEGABYTE } from '../http/read-body';

/** An ordinary import thus needs no temporary folder, which a read-only container lacks. */
const MAX_BYTES_IN_MEMORY = 4 * MEGABYTE;

/** A list that is too large for memory, and so goes on in a temporary file. */
export class Spool<Item> {
  private readonly inMemory: Buffer[] = [];
  private readonly lengthsInFile: number[] = [];
  private bytes = 0;
  private file: FileHandle | undefined;

  async add(items: readonly Item[]): Promise<void> {
    const json = Buffer.from(JSON.stringify(items));
    if ((this.bytes += json.length) <= MAX_BYTES_IN_MEMORY) {
      this.inMemory.push(json);
      return;
    }
    try {
      this.file ??= await openNameless();
      await this.file.appendFile(json);
    } catch (error) {
      throw new HttpProblem(
        HttpStatus.SERVICE_UNAVAILABLE,
        `Nothing was imported: ${tmpdir()} cannot hold it while it is checked ` +
          `(${(error as Error).message}). Start the server with TMPDIR set to a folder that can.`,
      );
    }
    this.lengthsInFile.push(json.length);
  }

  async *items(): AsyncGenerator<Item> {
    for (const json of this.inMemory) yield* JSON.parse(json.toString()) as Item[];
    let offset = 0;
    for (const length of this.lengthsInFile) {
      const json = Buffer.alloc(length);
      await this.file?.read(json, 0, length, offset);
      offset += length;
      yield* JSON.parse(json.toString()) as Item[];
    }
  }

  async close(): Promise<void> {
    await this.file?.close();
  }
}

/** With no name, the file goes when the process does, however that ends. */
async function openNameless(): Promise<FileHandle> {
  const path = join(tmpdir(), `breakroom-import-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await rm(path);
  return file;
}
