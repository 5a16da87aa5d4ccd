import { rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { Draft, readIfPresent, replaceFile, syncFolder, type Contents } from './disk';

/** Lists the files of a change whose drafts are all on disk. Writing it is the commit. */
const JOURNAL = 'commit.json';

export interface FileChange {
  readonly path: string;
  readonly contents: Contents;
}

/** After a crash at any moment and `finishCommit`, all the files are replaced, or none is. */
export async function replaceFiles(folder: string, changes: readonly FileChange[]): Promise<void> {
  const [first, second] = changes;
  if (!second) return first && replaceFile(first.path, first.contents);

  const drafts: Draft[] = [];
  try {
    for (const { path, contents } of changes) {
      const draft = await Draft.of(path);
      drafts.push(draft);
      await draft.write(contents);
    }
    const files = changes.map(({ path }) => relative(folder, path));
    for (const parent of new Set(files.map((file) => join(folder, file, '..')))) {
      await syncFolder(parent);
    }
    await replaceFile(join(folder, JOURNAL), [Buffer.from(JSON.stringify({ version: 1, files }))]);
    await finishCommit(folder);
  } catch (error) {
    await dropJournal(folder);
    for (const draft of drafts) await draft.discard();
    throw error;
  }
}

export async function finishCommit(folder: string): Promise<void> {
  const journal = await readIfPresent(join(folder, JOURNAL));
  if (!journal) return;
  for (const file of (JSON.parse(journal.toString()) as { files: string[] }).files) {
    const draft = await Draft.of(join(folder, file));
    if (await draft.exists()) await draft.publish();
  }
  await dropJournal(folder);
}

/** Durably, or after a crash it could publish a later draft that is only half written. */
async function dropJournal(folder: string): Promise<void> {
  await rm(join(folder, JOURNAL), { force: true });
  await syncFolder(folder);
}
