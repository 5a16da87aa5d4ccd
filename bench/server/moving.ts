import { startPostgres } from '@breakroom/testing/postgres';
import { ADMIN_TOKEN, startBreakroom, type Breakroom } from '@breakroom/testing/site';
import { figure, millisecondsOf, report } from '../measure';
import { SMALL_HEAP, entriesOf, newSubmissions } from './load';
import { peakMemoryOf, slowestReadDuring } from './watch';

const ENTRIES = 100_000;
const MAX_READ_MS = 250;
const headers = { 'Content-Type': 'application/json', 'X-Admin-Token': ADMIN_TOKEN };

async function move(store: string, site: Breakroom, archive: Buffer) {
  // Each answer must hold its text as often as is given.
  const steps: [string, string, RequestInit, string, number][] = [
    ['Import', 'import', { method: 'POST', body: archive as BodyInit }, `"imported":${ENTRIES}`, 1],
    ['Export', 'export', {}, '"inputs":', ENTRIES],
    ['CSV', 'export?format=csv', {}, '\n', ENTRIES + 1],
  ];
  for (const [name, path, init, wanted, count] of steps) {
    const work = millisecondsOf(async () => {
      const response = await fetch(`${site.url}api/v1/${path}`, { ...init, headers });
      const text = await response.text();
      if (!response.ok || text.split(wanted).length - 1 !== count)
        throw new Error(text.slice(0, 300));
    });
    const slowest = await slowestReadDuring(site, work);
    report(
      `${name} of ${figure(ENTRIES)} runs, ${store}`,
      `${figure((await work) / 1000)} s; slowest read ${figure(slowest)} ms; ${peakMemoryOf(site)}`,
      `Reads in ${figure(MAX_READ_MS)} ms`,
      slowest <= MAX_READ_MS,
    );
  }
  await site.dispose();
}

export async function benchMoving() {
  const archive = Buffer.from(
    JSON.stringify({ version: 1, scores: entriesOf(newSubmissions(ENTRIES)) }),
  );
  await move('file', await startBreakroom([], SMALL_HEAP), archive);
  const postgres = await startPostgres();
  const site = await startBreakroom(['--database-url', await postgres.newDatabase()], SMALL_HEAP);
  await move('PostgreSQL', site, archive).finally(postgres.dispose);
}
