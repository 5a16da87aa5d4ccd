import { play2048 } from '@breakroom/testing';
import { startWith } from './command';

const SIGN_ON = ['--user-header', 'X-User', '--name-header', 'X-Name'];
let seed = 0;
const newRun = (name = 'Typed') => ({ name, ...play2048(seed++, 20) });

async function acceptedOf(count: number, submit: (index: number) => Promise<{ status: number }>) {
  let accepted = 0;
  for (let index = 0; index < count; index++) if ((await submit(index)).status === 201) accepted++;
  return accepted;
}

it('ignores headers that were sent past the proxy', async () => {
  const server = await startWith(['--trust-proxy', '192.0.2.1', ...SIGN_ON]);
  const headers = { 'X-User': 'boss', 'X-Name': 'Boss', 'X-Forwarded-For': '192.0.2.1' };

  expect((await server.request('/api/v1/me', { headers })).body).toEqual({
    player: null,
    name: null,
    profile: null,
  });
  expect((await server.submitWith(headers, newRun())).status).toBe(401);
});

it.each([
  ['believes X-Forwarded-For from the proxy', ['--trust-proxy', '127.0.0.0/8'], 25],
  ['does not believe it from anyone else', [], 20],
])('%s', async (_, flags, accepted) => {
  const server = await startWith(['--rate-limit', '1', ...flags]);
  const submit = (index: number) =>
    server.submitWith({ 'X-Forwarded-For': `192.0.2.${index}` }, newRun(`P${index}`));
  expect(await acceptedOf(25, submit)).toBe(accepted);
});

it.each(['203.0.113.9:PORT', '[2001:db8::9]:PORT', '203.0.113.9:PORT, 127.0.0.2:PORT'])(
  'takes %s for one address, whatever the port',
  async (form) => {
    const server = await startWith(['--rate-limit', '1', '--trust-proxy', 'loopback']);
    const submit = (index: number, from = form.replaceAll('PORT', String(50_000 + index))) =>
      server.submitWith({ 'X-Forwarded-For': from }, newRun(`P${index}`));
    expect(await acceptedOf(25, submit)).toBe(20);
    expect((await submit(25, '198.51.100.1:50000, 127.0.0.2:50000')).status).toBe(201);
  },
);
