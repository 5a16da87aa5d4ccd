import { STORES } from '@breakroom/testing/postgres';
import { expectWholeExport, fixtureOf, openStored } from './releases';
import { flagsFor, startAt } from './server';

const fixture = (name: string) => fixtureOf('release-1', name);
const { now, sites } = JSON.parse(fixture('answers.json'));

/** An answer may have gained fields, and the list of games may have grown, also in a message. */
function withAdditions(body: unknown, answered: unknown) {
  if (Array.isArray(body)) return [...body, ...(answered as unknown[]).slice(body.length)];
  const { detail } = body as { detail?: string };
  if (!detail?.includes('must be one of')) return body;
  return { ...(body as object), detail: expect.stringContaining(detail.slice(0, -1)) };
}

describe.each(STORES)('what release 1 stored, on the %s store', (store) => {
  it('opens whole', async () => {
    const server = await openStored('release-1', now, store);
    await expectWholeExport('release-1', server);
    expect(server.output.stdout).not.toContain('"level":"warn"');
  });

  it('is imported whole from its export', async () => {
    const server = await startAt(now, 'Asia/Seoul', await flagsFor(store));
    const { body } = await server.admin('POST', '/import', fixture('export.json'));
    expect(body).toEqual({ imported: 13, skipped: 0 });
    await expectWholeExport('release-1', server);
  });

  it.each([
    ['without sign-on', sites[0]],
    ['with sign-on', sites[1]],
  ])('gives the answers that release 1 gave, %s', async (_, { flags, calls }) => {
    const server = await openStored('release-1', now, store, flags);
    for (const { request, answer } of calls) {
      const { method, path, headers, body } = request;
      const answered = await server.request(path, {
        method,
        headers: { ...(body !== undefined && { 'Content-Type': 'application/json' }), ...headers },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
      });
      // The CSV has gained a last column.
      if (typeof answered.body === 'string')
        answered.body = answered.body.replace(/,[^,\r]*\r\n/g, '\r\n');
      const expected =
        typeof answer.body === 'string'
          ? answer.body.replace(/^\uFEFF/, '')
          : withAdditions(answer.body, answered.body);
      expect({ request, ...answered, headers: Object.fromEntries(answered.headers) }).toMatchObject(
        {
          request,
          ...answer,
          body: expected,
        },
      );
    }
  });
});
