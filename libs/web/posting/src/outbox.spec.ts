import { TestBed } from '@angular/core/testing';
import { Notices } from '@breakroom/ui';
import { DeliveryNotices } from './sending';
import { Outbox } from './outbox';

const RUN = { game: '2048', rules: 1, seed: 'a'.repeat(32), inputs: 'LR', score: 8 };
const OTHER_RUN = { ...RUN, seed: 'b'.repeat(32) };

type Reply = 'accept' | 'lost' | { status: number; body?: unknown; retryAfter?: string };

/** Stands in for the network, so that time can be skipped. Cypress covers the real server. */
let reply: Reply;
let entry: object;
let standing: object | undefined;
let profile: object | null;
let player: string | null;
let sent: { name: string; seed: string; score: number }[];

beforeEach(() => {
  jest.useFakeTimers();
  sent = [];
  player = null;
  profile = null;
  standing = undefined;
  globalThis.fetch = (async (url: string, { body }: { body?: string }) => {
    if (url.endsWith('/me')) {
      if (body) profile = { id: 'a1', ...JSON.parse(body) };
      return responseOf({ status: 200, body: body ? profile : { player, name: null, profile } });
    }
    if (!body) return responseOf({ status: 200, body: { entries: [standing ?? entry] } });
    const post = JSON.parse(body);
    sent.push(post);
    if (reply === 'lost') throw new TypeError('Failed to fetch');
    entry = { id: 'x', rank: 3, ...post };
    return responseOf(reply === 'accept' ? { status: 201, body: entry } : reply);
  }) as unknown as typeof fetch;
});

/** One with no body is a proxy's own page. */
function responseOf({ status, body, retryAfter }: Exclude<Reply, string>) {
  const type = !body ? 'text/html' : `application/${status < 400 ? '' : 'problem+'}json`;
  const text = body ? JSON.stringify(body) : '<html>';
  return {
    status,
    ok: status >= 200 && status < 300,
    headers: new Map(Object.entries({ 'Content-Type': type, 'Retry-After': retryAfter })),
    text: async () => text,
    json: async () => JSON.parse(text),
  };
}

const outbox = () => TestBed.inject(Outbox);
const notices = () =>
  TestBed.inject(Notices)
    .shown()
    .map((notice) => notice.text());
const wait = (seconds: number) => jest.advanceTimersByTimeAsync(seconds * 1000);

it('follows a run from no score to posted', async () => {
  reply = 'accept';
  expect([outbox().statusOf({ ...RUN, score: 0 }), outbox().statusOf(RUN)]).toEqual([
    'empty',
    'unposted',
  ]);
  expect(await outbox().post(RUN, 'Ada')).toMatchObject({ kind: 'posted', entry: { rank: 3 } });

  expect([outbox().statusOf(RUN), outbox().statusOf({ ...RUN, score: 12 })]).toEqual([
    'posted',
    'unposted',
  ]);
  await wait(600);
  expect(sent).toHaveLength(1);
});

it.each<[string, Reply]>([
  ['no reply', 'lost'],
  ['429', { status: 429 }],
  ['500', { status: 500 }],
  ['503', { status: 503 }],
  ["a proxy's own page", { status: 200 }],
  ["a proxy's 403", { status: 403 }],
  ["a proxy's 404", { status: 404 }],
  ["a proxy's 413", { status: 413 }],
])('keeps a score after %s, and delivers it once', async (_, failure) => {
  reply = failure;
  expect((await outbox().post(RUN, 'Ada')).kind).toBe('waiting');
  await wait(100);
  expect([outbox().statusOf(RUN), notices()]).toEqual(['waiting', []]);

  reply = 'accept';
  sent = [];
  window.dispatchEvent(new Event('online'));
  window.dispatchEvent(new Event('online'));
  await wait(1);
  expect(notices()).toEqual(['Verified: 8 points, rank 3.']);
  await wait(600);
  expect([sent.length, outbox().statusOf(RUN)]).toEqual([1, 'posted']);
});

it("tells the player's rank among players", async () => {
  const describe = async (run: typeof RUN) =>
    TestBed.inject(DeliveryNotices).describe(await outbox().post(run, 'Ada'));
  reply = 'accept';
  standing = { id: 'y', score: 900, rank: 2 };
  expect(await describe(RUN)).toBe('Verified: 8 points. Your best, 900, holds rank 2.');
});

it('asks to keep the tab open if the score cannot be saved', async () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Blocked', 'SecurityError');
  });
  reply = 'lost';
  const delivery = await outbox().post(RUN, 'Ada');
  expect(TestBed.inject(DeliveryNotices).describe(delivery)).toContain('Keep this tab open');
});

it('backs off, but never for more than half a minute', async () => {
  reply = 'lost';
  await outbox().post(RUN, 'Ada');
  await wait(2 + 4 + 8 + 16 + 30 + 30);
  expect(sent).toHaveLength(7);
});

it('waits as long as Retry-After asks', async () => {
  reply = { status: 429, retryAfter: '45' };
  await outbox().post(RUN, 'Ada');
  await wait(44);
  expect(sent).toHaveLength(1);
  await wait(1);
  expect(sent).toHaveLength(2);
});

it('sends a short run ahead of a long one that is being put off', async () => {
  reply = { status: 429, retryAfter: '45' };
  await outbox().post({ ...RUN, inputs: 'LR'.repeat(50_000) }, 'Ada');
  await outbox().post(OTHER_RUN, 'Ada');
  await wait(45);
  expect(sent.slice(2)).toMatchObject([{ seed: OTHER_RUN.seed }]);
});

it("sends each run's highest score on the next visit, and what release 2 left under the name that earned it", async () => {
  reply = 'lost';
  await outbox().post(RUN, 'Ada');
  await outbox().post({ ...RUN, score: 20 }, 'Ada');
  const { posts } = JSON.parse(localStorage.getItem('breakroom:outbox')!);
  localStorage.setItem(
    'breakroom:outbox',
    JSON.stringify({ version: 1, posts: [...posts, { ...OTHER_RUN, name: 'Grace' }] }),
  );
  TestBed.resetTestingModule();

  reply = 'accept';
  sent = [];
  outbox();
  await wait(600);
  expect(sent).toMatchObject([
    { name: 'Ada', score: 20 },
    { name: 'Grace', score: 8 },
  ]);
});

it.each([
  [400, 'The server refused this score: why'],
  [409, 'under another name'],
  [422, 'could not verify'],
])('explains a later %i once, and does not retry', async (status, explanation) => {
  reply = 'lost';
  await outbox().post(RUN, 'Ada');
  reply = { status, body: { detail: 'why' } };
  await wait(600);

  expect(sent).toHaveLength(2);
  expect(notices()).toEqual([expect.stringContaining(explanation)]);
});

it.each([401, 0])('asks once to sign in after %i, and sends only as the earner', async (status) => {
  const comeBackAs = async (who: string) => {
    player = who;
    sent = [];
    window.dispatchEvent(new Event('focus'));
    await wait(600);
  };
  player = 'ada';
  outbox();
  await wait(1);
  reply = { status };
  await outbox().post(RUN, 'Ada');
  await wait(100);
  expect(notices()).toEqual([expect.stringContaining('sign in')]);

  reply = 'accept';
  await comeBackAs('alan');
  expect([sent, outbox().statusOf(RUN)]).toEqual([[], 'waiting']);
  await comeBackAs('ada');
  expect(sent).toMatchObject([{ name: 'Ada', earnedBy: 'ada' }]);
  expect(notices()).toEqual([]);
});

it('keeps only the latest post of a try waiting, though its score is the same', async () => {
  const daily = { ...RUN, day: '2030-01-31', done: false };
  reply = { status: 503 };
  for (const change of [{}, { inputs: `${RUN.inputs}L` }, { inputs: `${RUN.inputs}L`, done: true }])
    await outbox().post({ ...daily, ...change }, 'Ada');
  expect(outbox().isWaiting(daily)).toBe(true);
  reply = 'accept';
  sent.length = 0;
  await wait(60_000);
  expect(sent).toMatchObject([{ inputs: `${RUN.inputs}L`, done: true }]);
  expect(outbox().isWaiting(daily)).toBe(false);
});
