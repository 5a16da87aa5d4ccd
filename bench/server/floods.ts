import { paddedRun } from '@breakroom/testing';
import { startBreakroom, type Breakroom } from '@breakroom/testing/site';
import { once } from 'node:events';
import { get, request, type IncomingMessage } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { alternate, figure, millisecondsOf, report } from '../measure';
import { BOARD_PATH, NO_LIMIT, SMALL_HEAP, newSubmissions } from './load';
import { peakMemoryOf, slowestDuring, slowestReadDuring } from './watch';

const JSON_TYPE = { 'Content-Type': 'application/json' };
const MAX_BODY = 4 * 2 ** 20;

/** Gives the status, however much of the body has gone by then. */
function send(site: Breakroom, parts: Buffer[], { missing = 0, headers = {} } = {}) {
  const length = parts.reduce((sum, part) => sum + part.length, missing);
  return new Promise<number>((resolve, reject) => {
    const sending = request(`${site.url}api/v1/games/brick-breaker/scores`, {
      method: 'POST',
      agent: false,
      headers: { ...JSON_TYPE, ...headers, 'Content-Length': length, Connection: 'keep-alive' },
      signal: AbortSignal.timeout(120_000),
    });
    sending.on('error', reject).on('response', ({ statusCode }) => {
      resolve(statusCode!);
      sending.destroy();
    });
    for (const part of parts) sending.write(part);
  });
}

async function flood(
  name: string,
  allowed: number[],
  start: (site: Breakroom) => Promise<number>[],
) {
  const site = await startBreakroom(NO_LIMIT, SMALL_HEAP);
  const shortRuns = newSubmissions(2400);
  const statuses = Promise.all(start(site));
  const [ms, slowest] = await Promise.all([
    millisecondsOf(() => statuses),
    slowestDuring(statuses, () =>
      fetch(site.url + BOARD_PATH, {
        method: 'POST',
        headers: JSON_TYPE,
        body: JSON.stringify(shortRuns.pop()),
      }),
    ),
  ]);
  const all = await statuses;
  const counts = [...new Set(all)].map(
    (status) => `${all.filter((one) => one === status).length} got ${status}`,
  );
  report(
    name,
    `${counts.join(', ')}, in ${figure(ms / 1000)} s; slowest short run ${figure(slowest)} ms; ${peakMemoryOf(site)}`,
    allowed.join(' or '),
    all.every((status) => allowed.includes(status)),
  );
  await site.dispose();
}

async function floodWithUnreadReplays() {
  const site = await startBreakroom(NO_LIMIT, SMALL_HEAP);
  const { id } = await site.callApi('games/brick-breaker/scores', paddedRun(0, 1.7));
  const url = `${site.url}api/v1/scores/${id}/replay`;
  const reading = Promise.all(
    Array.from(
      { length: 400 },
      async () => ((await once(get(url, { agent: false }), 'response')) as [IncomingMessage])[0],
    ),
  );
  const slowest = await slowestReadDuring(
    site,
    reading.then(() => setTimeout(2000)),
  );
  const unread = await reading;
  const headers = { 'If-None-Match': unread[0]!.headers.etag!, 'Cache-Control': 'max-age=0' };
  const [unchanged] = await alternate(() =>
    millisecondsOf(async () => {
      if ((await fetch(url, { headers })).status !== 304) throw new Error('It was sent again.');
    }),
  );
  report(
    '400 reads of a 1.7 MB replay, left unread',
    `slowest top 10 ${figure(slowest)} ms; a 304 ${figure(unchanged)} ms; ${peakMemoryOf(site)}`,
  );
  for (const response of unread) response.destroy();
  await site.dispose();
}

export async function benchFloods() {
  // The runs share their padding, so that this process does not hold 400 copies.
  const padded = paddedRun(0, 1.7).inputs;
  const padding = Buffer.from(/^(CAB)+/.exec(padded)![0]);
  const longRuns = Array.from({ length: 400 }, (_, seed) => {
    const [head, tail] = JSON.stringify(paddedRun(seed, 0)).split('"inputs":"');
    return [Buffer.from(`${head}"inputs":"`), padding, Buffer.from(tail!)];
  });
  await flood('400 runs of 1.7 MB at once', [201, 503], (site) =>
    longRuns.map((parts) => send(site, parts)),
  );

  const blank = Buffer.alloc(MAX_BODY - 1, ' ');
  await flood('300 uploads of 4 MB that stall at the last byte', [408, 503], (site) =>
    Array.from({ length: 300 }, () => send(site, [blank], { missing: 1 })),
  );

  await floodWithUnreadReplays();

  const site = await startBreakroom(NO_LIMIT, SMALL_HEAP);
  const timeToRefuse = (text: string) => {
    const packed = gzipSync(text);
    return async () => {
      await setTimeout(100);
      return millisecondsOf(async () => {
        const status = await send(site, [packed], { headers: { 'Content-Encoding': 'gzip' } });
        if (status !== 400) throw new Error(`A bad body got ${status}.`);
      });
    };
  };
  const [nested, flat] = await alternate(
    timeToRefuse('['.repeat(MAX_BODY / 2) + ']'.repeat(MAX_BODY / 2)),
    timeToRefuse(JSON.stringify('x'.repeat(MAX_BODY - 2))),
  );
  report(
    'Refusing 4 MB of nested arrays in gzip',
    `${figure(nested)} ms; a flat body ${figure(flat)} ms`,
    "A flat body's",
    nested <= flat,
  );
  await site.dispose();
}
