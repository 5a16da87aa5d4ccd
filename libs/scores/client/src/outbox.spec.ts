import { TestBed } from '@angular/core/testing';
import { Notices } from '@breakroom/ui';
import { Outbox } from './outbox';

const RUN = { game: '2048', rules: 1, seed: 'a'.repeat(32), inputs: 'LR', score: 8 };
const OTHER_RUN = { ...RUN, seed: 'b'.repeat(32) };

type Reply = 'accept' | 'lost' | { status: number; body?: unknown; retryAfter?: string };

/** Stands in for the network, so that time can be skipped. Cypress covers the real server. */
let reply: Reply;
let player: string | null;
let sent: { name: string; seed: string; score: number }[];

beforeEach(() => {
  jest.useFakeTimers();
  sent = [];
  player = null;
  globalThis.fetch = (async (_: string, { body }: { body?: string }) => {
    if (!body) return { ok: true, text: async () => JSON.stringify({ player, name: null }) };
    const post = JSON.parse(body);
    sent.push(post);
    if (reply === 'lost') throw new TypeError('Failed to fetch');
    const answer =
      reply === 'accept' ? { status: 201, body: { id: 'x', rank: 3, ...post } } : reply;
    return {
      status: answer.status,
      ok: answer.status >= 200 && answer.status < 300,
      headers: { get: () => answer.retryAfter ?? null },
      json: async () => answer.body ?? JSON.parse('<html>'),
    };
  }) as unknown as typeof fetch;
});

const outbox = () => TestBed.inject(Outbox);
const notices = () =>
  TestBed.inject(Notices)
    .shown()
    .map((notice) => notice.text());
const wait = (seconds: number) => jest.advanceTimersByTimeAsync(seconds * 1000);

it('follows a run from no score to posted, and binds it to its name', async () => {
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
  expect([outbox().nameOn(RUN), outbox().nameOn(OTHER_RUN)]).toEqual(['Ada', undefined]);
  await wait(600);
  expect(sent).toHaveLength(1);
});

it.each<[string, Reply]>([
  ['no reply', 'lost'],
  ['429', { status: 429 }],
  ['500', { status: 500 }],
  ['503', { status: 503 }],
  ["a proxy's own page", { status: 200 }],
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

it("sends each run's highest score on the next visit, under the name that earned it", async () => {
  reply = 'lost';
  await outbox().post(RUN, 'Ada');
  await outbox().post({ ...RUN, score: 20 }, 'Ada');
  await outbox().post(OTHER_RUN, 'Grace');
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
  expect([sent, outbox().statusOf(RUN)]).toEqual([[], 'unposted']);
  await comeBackAs('ada');
  expect(sent).toMatchObject([{ name: 'Ada', earnedBy: 'ada' }]);
  expect(notices()).toEqual([]);
});

it('offers neither practice, nor a daily run that is behind the posted one', async () => {
  const daily = { ...RUN, day: '2030-01-31' };
  reply = 'accept';
  await outbox().post(daily, 'Ada');
  const changes = [{ score: 4 }, { score: 8 }, { score: 12 }, { score: 12, isPractice: true }];
  expect(changes.map((change) => outbox().statusOf({ ...daily, ...change }))).toEqual([
    'outdone',
    'posted',
    'unposted',
    'practice',
  ]);
});
