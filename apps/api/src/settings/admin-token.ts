import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const MIN_LENGTH = 16;

export function adminTokenPath(dataDir: string): string {
  return join(dataDir, 'admin-token');
}

/** The token in the data folder, which is made if there is none. */
export function folderAdminToken(dataDir: string): string {
  const path = adminTokenPath(dataDir);
  const kept = existsSync(path) && readFileSync(path, 'utf8').trim();
  if (kept) return checkedToken(kept, path);
  const token = randomBytes(24).toString('hex');
  writeFileSync(path, `${token}\n`, { mode: 0o600, flush: true });
  return token;
}

/** A message names the `source`, and never repeats the token. */
export function checkedToken(token: string, source: string): string {
  if (!/^[ -~]+$/.test(token))
    throw new Error(`${source} must be one line of printable ASCII, as it travels in a header.`);
  if (token.length < MIN_LENGTH)
    throw new Error(
      `${source} must have at least ${MIN_LENGTH} characters, or it could be guessed.`,
    );
  return token;
}
