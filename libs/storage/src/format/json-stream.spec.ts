import { PROPERTY_RUNS } from '@breakroom/testing';
import fc from 'fast-check';
import { JsonStream } from './json-stream';
import { readJson } from './read-json';

/** As `readJson` would give it, with the items put back. */
function readInPieces(bytes: Buffer, size: number) {
  const scores: unknown[] = [];
  const stream = new JsonStream(['scores'], (item) => scores.push(item));
  for (let start = 0; start < bytes.length; start += size) {
    stream.write(bytes.subarray(start, start + size));
  }
  const reading = stream.end();
  if (reading.kind !== 'value') return reading;
  const value = reading.value as { scores?: unknown };
  if (Array.isArray(value)) return { ...reading, value: scores };
  return Array.isArray(value?.scores) ? { ...reading, value: { ...value, scores } } : reading;
}

const name = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('\ud800', '홍\ufeff길', '"}]\\'),
);
const entries = fc.array(fc.record({ name, score: fc.nat(), more: fc.array(fc.boolean()) }));
const text = fc
  .tuple(
    fc.oneof(entries, fc.record({ version: fc.nat(), scores: entries, removed: fc.array(name) })),
    fc.nat(2),
  )
  .map(([value, indent]) => JSON.stringify(value, null, indent));
const encode = fc.constantFrom(
  (json: string) => Buffer.from(json),
  (json: string) => Buffer.from(`\ufeff${json.replaceAll('\n', '\r\n')}`),
  (json: string) => Buffer.from(json.replace(/(?<=\S)\n *[\]}]/g, ',$&')),
  (json: string) => Buffer.from(`\ufeff${json}`, 'utf16le'),
  (json: string) => Buffer.from(`\ufeff${json}`, 'utf16le').swap16(),
);
const size = fc.integer({ min: 1, max: 50 });

it('reads what readJson reads, wherever the pieces end', () => {
  const property = fc.property(text, encode, size, (json, toBytes, pieceSize) => {
    const reading = readInPieces(toBytes(json), pieceSize);
    expect(reading).toEqual({ kind: 'value', value: JSON.parse(json) });
  });
  fc.assert(property, { ...PROPERTY_RUNS, numRuns: 500 });
});

it('refuses what readJson refuses', () => {
  const slip = fc.constantFrom('', ',', ',,', '"', ']', '}', ':', '0', '\0', ',"name":1');
  const property = fc.property(text, fc.nat(), fc.nat(2), slip, (json, place, cut, typed) => {
    const at = place % (json.length + 1);
    const bytes = Buffer.from(json.slice(0, at) + typed + json.slice(at + cut));
    expect(readInPieces(bytes, 7).kind === 'value').toBe(readJson(bytes).kind === 'value');
  });
  fc.assert(property, { ...PROPERTY_RUNS, numRuns: 1000 });
});

it.each([
  ['', 'it is empty'],
  ['[{"name": "A', 'it is cut short'],
  ['[\n{"a": 1}\n{"a": 2}]', 'line 3 is not valid JSON'],
  ['[]\n[]', 'line 2 is not valid JSON'],
  ['[{"a": 1,\n"a": 2}]', 'line 2 repeats the key "a"'],
  ['['.repeat(2000), 'it is nested too deeply'],
  ['["\xc8\xab\xb1\xe6"]', 'save it as UTF-8'],
])('names the cause of a refusal (%#)', (json, cause) => {
  expect(readInPieces(Buffer.from(json, 'latin1'), 5)).toMatchObject({
    cause: expect.stringContaining(cause),
  });
});
