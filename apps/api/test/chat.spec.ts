import { knownSubmission, newFolder } from '@breakroom/testing/api';
import { startChatService, stoppedClock } from '@breakroom/testing/site';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { runCommand, startWith } from './command';

const PUBLIC = ['--public-url', 'https://portal.example/arcade', '--time-zone', 'UTC'];

let chat: Awaited<ReturnType<typeof startChatService>>;
beforeEach(async () => {
  chat = await startChatService();
});
afterEach(() => chat.stop());

it('posts in the morning by itself, answers meanwhile, and finishes the post before it stops', async () => {
  const { setClock, env } = stoppedClock(join(newFolder(), 'clock'), '2030-03-04T08:00Z');
  const flags = [...PUBLIC, '--data-dir', newFolder(), '--log-level', 'debug'];
  const options = { env: { ...env, BREAKROOM_WEBHOOK_URL: chat.url } };
  const server = await startWith(flags, options);
  await server.submit(knownSubmission(0));
  const held = new Promise<{ end(): void }>((resolve) => chat.answers.push(resolve));
  setClock('2030-03-04T09:00Z');
  const response = await held;
  expect((await server.submit(knownSubmission(1))).status).toBe(201);
  const stopping = server.stop();
  await setTimeout(300);
  response.end();
  expect(await stopping).toBe(0);

  const { body } = await (await startWith(flags, options)).admin('GET', '/admin/webhook');
  expect(body.deliveries).toMatchObject([{ type: 'morning', state: 'sent', attempts: 1 }]);
  expect(chat.posts).toMatchObject([
    { body: expect.stringContaining('<https://portal.example/arcade/|') },
  ]);
  expect(JSON.stringify(server.output)).not.toContain('top-secret');
});

it('goes through the proxy in HTTPS_PROXY, unless NO_PROXY names the host', async () => {
  const tunnels: unknown[] = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  const env = {
    BREAKROOM_WEBHOOK_URL: chat.url.replace('http', 'https'),
    https_proxy: '',
    HTTPS_PROXY: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
  };
  for (const NO_PROXY of ['other.example', '127.0.0.1']) {
    const server = await startWith(PUBLIC, { env: { ...env, NO_PROXY } });
    const { body } = await server.admin('POST', '/admin/webhook/test');
    expect(body.answer === 'proxy 403').toBe(NO_PROXY === 'other.example');
    expect(tunnels).toEqual([new URL(chat.url).host]);
  }
  proxy.close();
});

it('asks a proxy for a plain http address without a tunnel', async () => {
  const env = { BREAKROOM_WEBHOOK_URL: chat.url, HTTP_PROXY: new URL(chat.url).origin };
  await (await startWith(PUBLIC, { env })).admin('POST', '/admin/webhook/test');
  expect(chat.posts).toMatchObject([{ path: env.BREAKROOM_WEBHOOK_URL }]);
});

it('opens no connection without a webhook', async () => {
  const spy = join(newFolder(), 'spy.cjs');
  writeFileSync(
    spy,
    "require('node:diagnostics_channel').subscribe('net.client.socket', () => console.error('connects'));",
  );
  const { env } = stoppedClock(join(newFolder(), 'clock'), '2030-03-04T09:00Z');
  for (const BREAKROOM_WEBHOOK_URL of ['', chat.url]) {
    const NODE_OPTIONS = `${env.NODE_OPTIONS} --require ${spy}`;
    const server = await startWith(PUBLIC, {
      env: { ...env, NODE_OPTIONS, BREAKROOM_WEBHOOK_URL },
    });
    await server.submit(knownSubmission(0));
    await server.admin('POST', '/admin/webhook/test');
    await server.stop();
    expect(server.output.stderr.includes('connects')).toBe(!!BREAKROOM_WEBHOOK_URL);
  }
});

it.each([
  ['--public-url', [], {}],
  ['BREAKROOM_WEBHOOK_URL', PUBLIC, { BREAKROOM_WEBHOOK_URL: 'chat.example/top-secret' }],
  ['BREAKROOM_WEBHOOK_SECRET', PUBLIC, { BREAKROOM_WEBHOOK_SECRET: 'top-secret' }],
  ['HTTPS_PROXY', PUBLIC, { HTTPS_PROXY: 'top-secret:8080' }],
  ['HTTPS_PROXY', PUBLIC, { HTTPS_PROXY: 'http://me:top-secret%@127.0.0.1:8080' }],
  ['--webhook-time', [...PUBLIC, '--webhook-time', '9am'], {}],
])('does not start with a bad %s, and repeats no secret', async (name, flags, env) => {
  const { code, stderr } = await runCommand(flags, {
    env: { BREAKROOM_WEBHOOK_URL: chat.url, ...env },
  });
  expect([code, stderr.split('\n')]).toEqual([1, [expect.stringContaining(name), '']]);
  expect(stderr).not.toContain('top-secret');
});
