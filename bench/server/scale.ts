import type { Breakroom } from '@breakroom/testing/site';
import { alternate, figure, median, millisecondsOf, report } from '../measure';
import { BOARD_PATH, newSubmissions, onEachStore, rateOf } from './load';

const SIZES = [3000, 30_000, 100_000];

async function latencyOf(request: () => Promise<{ status?: number }>) {
  const times = [];
  for (let count = 0; count < 21; count++) {
    times.push(
      await millisecondsOf(async () => {
        const reply = await request();
        if (reply.status) throw new Error(JSON.stringify(reply));
      }),
    );
  }
  return figure(median(times));
}

async function costsOf(site: Breakroom) {
  const submissions = newSubmissions(21);
  const lowScore = Math.min(...submissions.map(({ score }) => score));
  const cursor = Buffer.from(`${lowScore} 2020-01-01T00:00:00.000Z 0`).toString('base64url');
  const [{ id }] = (await site.callApi(`games/2048/scores?cursor=${cursor}`)).entries;
  const rank = await latencyOf(() => site.callApi(`scores/${id}`));
  const best = await latencyOf(() => site.callApi('games/2048/scores?distinct=true&limit=25'));
  const submission = await latencyOf(() => site.callApi('games/2048/scores', submissions.pop()));
  await site.stop('SIGTERM');
  const startUp = await millisecondsOf(site.start);
  const metrics = await (await fetch(`${site.url}metrics`)).text();
  const bytes = Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)![1]);
  return (
    `low rank ${rank} ms, each player's best ${best} ms, submission ${submission} ms, ` +
    `start-up ${figure(startUp / 1000)} s, ${figure(bytes / 1e6)} MB`
  );
}

export function benchScale() {
  return onEachStore(async (store, start) => {
    const sites = [];
    for (const size of SIZES)
      sites.push(await start(size, size === SIZES[0] ? 0 : 365, ['--rate-limit', '0']));
    const rates = await alternate(
      ...sites.map((site) => () => rateOf(site.url + BOARD_PATH, 4000)),
    );

    for (const [index, site] of sites.entries()) {
      const name = `${figure(SIZES[index]!)} entries, ${store}`;
      const ratio = rates[0]! / rates[index]!;
      if (index > 0)
        report(
          `Top-10 read time, ${name}`,
          `${figure(ratio)}× that with 3,000`,
          '1.2×',
          ratio <= 1.2,
        );
      report(`Costs, ${name}`, await costsOf(site));
      await site.dispose();
    }
  });
}
