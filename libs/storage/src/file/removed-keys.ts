import { join } from 'node:path';
import * as z from 'zod/mini';
import { readJson } from '../format/read-json';
import { StoreError } from '../store';
import { readIfPresent } from './disk';
import type { FileChange } from './transaction';

const FILE_NAME = 'removed.json';
const schema = z.object({ version: z.literal(1), keys: z.array(z.string()) });

/** The digests of the keys that an administrator has removed. */
export async function readRemovedKeys(folder: string): Promise<Set<string>> {
  const path = join(folder, FILE_NAME);
  const bytes = await readIfPresent(path);
  if (!bytes) return new Set();

  const json = readJson(bytes);
  const keys = json.kind === 'value' ? schema.safeParse(json.value).data?.keys : undefined;
  if (keys) return new Set(keys);
  throw new StoreError(
    `Cannot open ${path}: it is damaged, or from a newer Breakroom; restore it from your ` +
      'backup, or move it away to let removed scores be sent again.',
  );
}

export function removedKeysFile(folder: string, keys: Iterable<string>): FileChange {
  const text = JSON.stringify({ version: 1, keys: [...keys] }, null, 2);
  return { path: join(folder, FILE_NAME), contents: [Buffer.from(`${text}\n`)] };
}
