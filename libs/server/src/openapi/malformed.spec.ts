import { PROPERTY_RUNS } from '@breakroom/testing';
import { STORES, knownSubmission, newPlace } from '@breakroom/testing/api';
import fc from 'fast-check';
import { startServer } from '../../test/server';

interface Described {
  parameters: { name: string; in: string }[];
  responses: object;
}

const EDGES = [
  '',
  '\0',
  '0',
  '-1',
  '1e99',
  '9'.repeat(16),
  'true',
  'today',
  '0000-01-01',
  '9999-12-31',
  '2030-02-30',
  '0001-01-01T00:00:00+14:00',
  '9999-12-31T23:59:59-12:00',
  '__proto__',
  "'",
  '2048',
  'csv',
];
const text = fc.oneof(fc.constantFrom(...EDGES), fc.string({ unit: 'binary', maxLength: 30 }));
const cursor = fc
  .tuple(
    fc.constantFrom('0', '9'.repeat(16), '9'.repeat(30)),
    fc
      .constantFrom('2030-01-31', '2030-02-31', '0000-01-01', '2030-13-01')
      .map((day) => `${day}T00:00:00.000Z`),
    fc.constantFrom('a1', '\0'),
  )
  .map((parts) => Buffer.from(parts.join(' ')).toString('base64url'));
const value = fc.oneof(
  text,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom('\ud800', 2 ** 53, 2 ** 31),
);

const { rules, inputs, ...known } = knownSubmission(0);
const spoilt = (valid: object, ...others: string[]) =>
  fc
    .dictionary(fc.constantFrom(...Object.keys(valid), ...others), value, { maxKeys: 2 })
    .map((change) => ({ ...valid, ...change }));
const entry = spoilt(
  { game: '2048', date: '2030-01-31', ...known },
  'id',
  'day',
  'player',
  'replay',
);
const body = fc.oneof(
  fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  fc
    .oneof(
      value,
      spoilt({ rules, inputs, ...known }, 'day', 'earnedBy'),
      fc.array(entry, { maxLength: 2 }),
      entry.chain((one) => spoilt({ version: 1, scores: [one] }, 'removed')),
    )
    .map((json) => JSON.stringify(json)),
);

it.each(STORES)(
  'on the %s store, every route answers as its OpenAPI entry says, whatever it is sent',
  async (store) => {
    const server = await startServer(await newPlace(store));
    const { id } = (await server.submit(knownSubmission(1))).body;
    const { paths } = (await server.request('/api/v1/openapi.json')).body;
    const routes = Object.entries<Record<string, Described>>(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, described]) => ({
        path,
        method: method.toUpperCase(),
        ...described,
      })),
    );
    expect(routes).toHaveLength(43);

    for (const { path, method, parameters, responses } of routes) {
      const names = parameters
        .filter((parameter) => parameter.in === 'query')
        .map(({ name }) => name);
      const pair = fc
        .constantFrom(...names, 'other')
        .chain((name) =>
          fc.tuple(fc.constant(name), name === 'cursor' ? fc.oneof(cursor, text) : text),
        );
      const request = fc.record({
        game: fc.constantFrom('2048', '2048', 'brick-breaker', 'finger-wag', '%00'),
        entryId: fc.oneof(
          fc.constant(id),
          text.map((odd) => `a${encodeURIComponent(odd)}`),
        ),
        query: fc.array(pair, { maxLength: 2 }),
        sent: ['POST', 'PATCH', 'PUT'].includes(method) ? body : fc.constant(undefined),
      });
      const property = fc.asyncProperty(request, async ({ game, entryId, query, sent }) => {
        const url = `${path.replace('{game}', game).replace(/\{(id|name)\}/, entryId)}?${new URLSearchParams(query)}`;
        const reply = await server.admin(method, url, sent);
        expect(Object.keys(responses)).toContain(String(reply.status));
        expect(reply.body.detail ?? '').not.toMatch(/^Cannot (GET|POST|PUT|DELETE)/);
      });
      await fc.assert(property, { ...PROPERTY_RUNS, numRuns: method === 'POST' ? 600 : 150 });
    }
  },
);
