import { join } from 'node:path';
import * as z from 'zod/mini';
import { readJson } from '../format/read-json';
import { auditSchema, officeSchema } from '../office';
import { StoreError } from '../store';
import { readIfPresent } from './disk';
import { SITE_FILE } from './file-names';
import type { FileChange } from './transaction';

const schema = z.extend(officeSchema, {
  version: z.literal(1),
  /** An erasure has removed its entries, and has yet to clear their copies. */
  isErasing: z.optional(z.boolean()),
  audit: auditSchema,
});

/** `site.json`: hidden and renamed players, tournaments and the audit log. */
export type Site = z.output<typeof schema>;

export async function readSite(folder: string): Promise<Site> {
  const path = join(folder, SITE_FILE);
  const bytes = await readIfPresent(path);
  if (!bytes) return schema.parse({ version: 1 });

  const json = readJson(bytes);
  const site = json.kind === 'value' ? schema.safeParse(json.value).data : undefined;
  if (site) return site;
  throw new StoreError(
    `Cannot open ${path}: it is damaged, or from a newer Breakroom; restore it from your backup, ` +
      'or move it away to show hidden players again and to lose the tournaments and the audit log.',
  );
}

export function siteFile(folder: string, { version, ...rest }: Site): FileChange {
  const text = JSON.stringify({ version, ...rest }, null, 2);
  return { path: join(folder, SITE_FILE), contents: [Buffer.from(`${text}\n`)] };
}
