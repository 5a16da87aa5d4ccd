/* eslint jest/no-standalone-expect: off -- The checks of each format are functions that its tests call. */
import { CHAT_FORMATS } from '@breakroom/contract';
import { play2048 } from '@breakroom/testing';
import { STORES, change, newPlace, postAs, problem } from '@breakroom/testing/api';
import { startChatService } from '@breakroom/testing/site';
import type { ServerResponse } from 'node:http';
import { Webhook } from 'standardwebhooks';
import { SIGN_ON, setClock, startAt, type Server } from '../../test/server';
import { ChatOutbox } from './chat-outbox';

const [FRI, MON, TUE] = ['2030-03-08', '2030-03-11', '2030-03-12'];
const at = (day: string, time: string) => `${day}T${time}+09:00`;
type Json = ReturnType<typeof JSON.parse>;
const SITE = 'https://portal.example/arcade/';
const SECRET = `whsec_${Buffer.alloc(24, 7).toString('base64')}`;

let chat: Awaited<ReturnType<typeof startChatService>>;
beforeEach(async () => {
  chat = await startChatService();
});
afterEach(() => chat.stop());

const start = (time: string, settings = {}) =>
  startAt(time, {
    ...SIGN_ON,
    webhookUrl: chat.url,
    webhookFormat: 'json',
    publicUrl: SITE,
    ...settings,
  });
const fill = (server: Server, scores: object[]) =>
  server.admin('POST', '/import', JSON.stringify({ version: 1, boards: [], scores }));
const board = (day: string, scores: [string, number][], game = '2048-3x3') =>
  scores.map(([name, score], index) => ({
    game,
    day,
    name,
    score,
    player: `u-${name}`,
    team: index % 2 ? 'Sales' : 'Web',
    date: `${day}T03:00:00Z`,
  }));
const FRIDAY = board(FRI, [
  ['Ada', 1500],
  ['Bo', 900],
  ['Cy', 20],
]);

/** Does at once what the server does every few seconds. The first call may join one that has begun. */
async function check(time: string, ...servers: Server[]) {
  setClock(time);
  for (let round = 0; round < 2; round++)
    await Promise.all(servers.map(({ app }) => app.get(ChatOutbox).sendDue()));
}
const sent = () =>
  chat.posts.map(({ body }) => {
    const { heading, paragraphs, link } = JSON.parse(body).data;
    return [heading, ...paragraphs.flat(), link.url];
  });
const types = () => chat.posts.map(({ body }) => JSON.parse(body).type);
const deliveries = async (server: Server) =>
  (await server.admin('GET', '/admin/webhook')).body.deliveries;

/** On a Tuesday whose only post is the morning's. */
async function startPlayedSite(settings = {}) {
  const server = await start(at(TUE, '08:00'), settings);
  await fill(
    server,
    board(MON, [
      ['Ada', 1500],
      ['Bo', 900],
    ]),
  );
  return server;
}

describe.each(STORES)('on the %s store', (store) => {
  it("posts a cup's result and the morning's once, through a restart and beside a replica", async () => {
    const place = await newPlace(store);
    const startAll = (time: string) =>
      Promise.all(Array.from({ length: store === 'file' ? 1 : 2 }, () => start(time, place)));
    let servers = await startAll(at(FRI, '18:00'));
    await fill(servers[0]!, FRIDAY);
    await check(at('2030-03-09', '09:00'), ...servers);
    await check(at(MON, '08:59'), ...servers);
    expect(sent()).toEqual([]);

    await check(at(MON, '09:00'), ...servers);
    await Promise.all(servers.map(({ stop }) => stop()));
    servers = await startAll(at(MON, '09:05'));
    await check(at(MON, '09:05'), ...servers);
    // Nobody has played since.
    await check(at(TUE, '09:00'), ...servers);
    expect(sent()).toEqual([
      [
        '🏆 The weekly cup (March 4 – March 8) is decided. Congratulations!',
        '🥇 Ada · 60 points',
        '🥈 Bo · 40 points',
        '🥉 Cy · 20 points',
        '👥 Best team: Web',
        '3 people took part.',
        `${SITE}cups/week-2030-03-04`,
      ],
      [
        "☀️ Good morning! Today's round is open on Breakroom.",
        '🎮 Best on March 8:',
        expect.stringMatching(/^• .+: Ada · 1,500$/),
        expect.stringContaining('Nobody has points'),
        SITE,
      ],
    ]);
  });

  it('posts a record on a board of ten, once a day, and none for a leader who is hidden or shown', async () => {
    const server = await start(at(TUE, '13:00'), await newPlace(store));
    const olds = (names: string) =>
      Array.from(names, (name) => ({ game: '2048', name, score: 4, date: '2030-01-01T00:00:00Z' }));
    const lead = async (time: string, name: string, moves: number) => {
      setClock(time);
      const { body } = await postAs(server, `u-${name}`, name, play2048(moves, moves));
      await check(time, server);
      return body;
    };
    await fill(server, olds('ABCDEFGH'));
    await check(at(TUE, '13:01'), server);
    await lead(at(TUE, '13:02'), 'Ada', 20);
    await fill(server, olds('I'));
    const ada = await lead(at(TUE, '13:03'), 'Ada', 40);
    expect(sent()).toEqual([]);

    const bo = await lead(at(TUE, '13:04'), 'Bo', 70);
    await lead(at(TUE, '13:05'), 'Cy', 110);
    for (const hidden of [true, false]) {
      await change(server, 'u-Cy', { hidden });
      await check(at('2030-03-13', '00:01'), server);
    }
    expect(sent()).toEqual([
      [
        expect.stringContaining('new all-time record'),
        `👑 Bo scored ${bo.score} and passed Ada, who had ${ada.score}.`,
        `${SITE}race/${bo.id}`,
      ],
    ]);
  });
});

it('posts up to three hours late, in Korean, with a tournament that begins', async () => {
  const server = await startPlayedSite({ lang: 'ko', title: '쉼터', webhookTime: '10:30' });
  const cup = { title: '봄 대회', games: ['2048'], from: TUE, to: '2030-03-15', bestDays: 2 };
  await server.admin('POST', '/cups', JSON.stringify(cup));
  await check(at(TUE, '13:31'), server);
  expect(sent()).toEqual([]);
  await check(at('2030-03-13', '13:29'), server);
  expect(sent()).toEqual([
    [
      '☀️ 좋은 아침이에요! 쉼터에 오늘의 라운드가 열렸어요.',
      '🎮 3월 11일 최고 기록:',
      expect.stringContaining('Ada · 1,500'),
      '📊 주간 컵 현재 순위:',
      '🥇 Ada · 40포인트',
      '🥈 Bo · 20포인트',
      '📣 새 대회가 열렸어요: 봄 대회, 3월 15일까지.',
      SITE,
    ],
  ]);
});

it("announces once a tournament that was made after its first day's post", async () => {
  const server = await startPlayedSite();
  await check(at(TUE, '09:00'), server);
  setClock(at(TUE, '10:00'));
  const cup = { title: 'Spring', games: ['2048'], from: TUE, to: '2030-03-15', bestDays: 2 };
  await server.admin('POST', '/cups', JSON.stringify(cup));
  for (const [index, day] of ['2030-03-13', '2030-03-14'].entries()) {
    setClock(at(day, '08:00'));
    await postAs(server, 'u-Ada', 'Ada', play2048(index, 20));
    await check(at(day, '09:00'), server);
  }
  expect(sent().map((lines) => lines.join().includes('Spring'))).toEqual([false, true, false]);
});

describe.each(CHAT_FORMATS)('in the %s format', (webhookFormat) => {
  const NAMES = [
    '<!channel>',
    '@everyone',
    '<users/all>',
    '[x](http://y)',
    '*a* _b_ `c` :+1: x.com',
    '{{DATE(1)}}',
  ];

  async function testPost(names: string[]) {
    const server = await start(at(TUE, '08:00'), { webhookFormat, webhookSecret: SECRET });
    const scores = names.map((name, index): [string, number] => [name, index < 3 ? 9 : 5]);
    await fill(
      server,
      ['2048-3x3', 'brick-rush', 'finger-wag-journey'].flatMap((game) => board(MON, scores, game)),
    );
    expect((await server.admin('POST', '/admin/webhook/test')).body).toMatchObject({
      state: 'sent',
      answer: '200',
    });
    return chat.posts.at(-1)!;
  }

  const CHECKS = {
    slack({ blocks, text }: Json, names: string[]) {
      const [link, ...plain] = blocks.map((block: Json) => block.text).reverse();
      expect(link).toMatchObject({ type: 'mrkdwn', text: `<${SITE}|Play today's round>` });
      for (const part of plain) {
        expect(part).toMatchObject({ type: 'plain_text', emoji: false });
        expect(part.text.length).toBeLessThanOrEqual(3000);
      }
      const all = text + plain.map((part: Json) => part.text).join();
      expect(all).not.toMatch(/[<>]/);
      for (const name of names)
        expect(all.replaceAll('&lt;', '<').replaceAll('&gt;', '>')).toContain(name);
    },
    teams({ type, attachments: [{ contentType, content }] }: Json, names: string[]) {
      expect([type, contentType, content.type]).toEqual([
        'message',
        'application/vnd.microsoft.card.adaptive',
        'AdaptiveCard',
      ]);
      expect(content.actions).toMatchObject([{ type: 'Action.OpenUrl', url: SITE }]);
      for (const block of content.body)
        expect(block).toMatchObject({ type: 'RichTextBlock', inlines: [{ type: 'TextRun' }] });
      const all = content.body.map((block: Json) => block.inlines[0].text).join();
      expect(all).not.toContain('{{');
      for (const name of names) expect(all.replaceAll('\u200a', '')).toContain(name);
    },
    'google-chat': ({ text }: Json, names: string[]) =>
      expectInert(text, `<${SITE}|Play today's round>`, names),
    mattermost: ({ text }: Json, names: string[]) =>
      expectInert(text, `[Play today's round](${SITE})`, names),
    json({ type, timestamp, data }: Json, names: string[]) {
      expect([type, timestamp]).toEqual(['test', '2030-03-11T23:00:00.000Z']);
      for (const name of names) expect(data.paragraphs.flat().join()).toContain(name);
      const { body, headers } = chat.posts.at(-1)!;
      expect(new Webhook(SECRET).verify(body, headers as Record<string, string>)).toMatchObject({
        type,
      });
    },
  };

  function expectInert(text: string, link: string, names: string[]) {
    expect(text.endsWith(`\n\n${link}`)).toBe(true);
    const rest = text.slice(0, -link.length);
    expect(rest).not.toMatch(/[<>@*_`[\]]|:\/\/|:\+1|x\.com/);
    for (const name of names)
      expect(rest.replaceAll('\u200a', '').normalize('NFKC')).toContain(name);
  }

  it.each([[NAMES.slice(0, 3)], [NAMES.slice(3)]])('keeps %j as text', async (names) => {
    const { body, headers } = await testPost(names);
    expect(headers['content-type']).toContain('application/json');
    CHECKS[webhookFormat](JSON.parse(body), names);
  });

  it('stays small with many long names that tie', async () => {
    const { body } = await testPost(
      Array.from({ length: 30 }, (_, index) => `${index}${'&🎲'.repeat(45)}`),
    );
    expect(body).toContain('…');
    expect(Buffer.byteLength(body)).toBeLessThan(16_000);
    CHECKS[webhookFormat](JSON.parse(body), []);
  });
});

it('waits as a 429 asks, and leaves out a player who is hidden meanwhile', async () => {
  const server = await startPlayedSite();
  chat.answers.push((response) => response.writeHead(429, { 'Retry-After': '600' }).end());
  await check(at(TUE, '09:00'), server);
  await change(server, 'u-Ada', { hidden: true });
  await check(at(TUE, '09:09:59'), server);
  expect(await deliveries(server)).toMatchObject([
    { state: 'waiting', attempts: 1, answer: '429' },
  ]);
  await check(at(TUE, '09:10'), server);
  expect(chat.posts.map(({ body }) => ['Ada', 'Bo'].filter((name) => body.includes(name)))).toEqual(
    [['Ada', 'Bo'], ['Bo']],
  );
  expect(new Set(chat.posts.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
});

it.each([
  ['500', (response: ServerResponse) => response.writeHead(500).end(), 'sent'],
  ['timeout', () => undefined, 'sent'],
  ['404', (response: ServerResponse) => response.writeHead(404).end(), 'failed'],
  [
    '307',
    (response: ServerResponse) => response.writeHead(307, { Location: '/elsewhere' }).end(),
    'failed',
  ],
])('after a %s', async (answer, respond, state) => {
  const server = await startPlayedSite();
  chat.answers.push(respond);
  await check(at(TUE, '09:00'), server);
  expect(await deliveries(server)).toMatchObject([{ attempts: 1, answer }]);
  await check(at(TUE, '09:01'), server);
  expect(await deliveries(server)).toMatchObject([{ state }]);
  expect(types()).toEqual(state === 'sent' ? ['morning', 'morning'] : ['morning']);
  expect(server.warnings).toEqual([expect.stringContaining(answer)]);
});

it('gives up after three hours, and never repeats the address', async () => {
  const server = await startPlayedSite();
  chat.stop();
  await check(at(TUE, '09:00'), server);
  await check(at(TUE, '12:01'), server);
  const { body } = await server.admin('GET', '/admin/webhook');
  expect(body.deliveries).toMatchObject([{ state: 'failed', answer: 'ECONNREFUSED' }]);
  expect(JSON.stringify([body, server.warnings, server.errors])).not.toMatch(/top-secret|127\.0/);
});

it('gives a preview with no webhook, and refuses a test', async () => {
  const server = await startPlayedSite({ webhookUrl: undefined });
  const { body } = await server.admin('GET', '/admin/webhook');
  expect(body).toMatchObject({ format: null, deliveries: [] });
  expect(body.preview.paragraphs.flat()).toContain('🥇 Ada · 40 points');
  expect(await server.admin('POST', '/admin/webhook/test')).toMatchObject(
    problem(409, 'BREAKROOM_WEBHOOK_URL'),
  );
});
