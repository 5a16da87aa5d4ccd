import { REQUEST_TIMEOUT_MS } from './time-limit';

/**
 * What the server now serves, as a text that changes with each release and each setting, and whether
 * this page's code is older. Undefined if the server cannot be reached. It works without a worker too.
 */
export async function readRelease(): Promise<{ files: string; isNewer: boolean } | undefined> {
  // The main script's name has a hash that covers every chunk.
  const running = document.querySelector('script[src^="main-"]')?.getAttribute('src');
  try {
    const response = await fetch('ngsw.json?ngsw-bypass', {
      cache: 'no-cache',
      redirect: 'manual',
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const { hashTable } = (await response.json()) as { hashTable: object };
    const isNewer = !!running && !Object.keys(hashTable).some((path) => path.endsWith(running));
    return { files: JSON.stringify(hashTable), isNewer };
  } catch {
    return undefined;
  }
}
