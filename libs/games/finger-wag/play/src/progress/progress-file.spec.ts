import { PROPERTY_RUNS } from '@breakroom/testing';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import SAVE from '../../fixtures/save-1.json';
import SAVE_2 from '../../fixtures/save-2.json';
import { formatFile, readFile } from './progress-file';

const TEXT = JSON.stringify(SAVE, null, 2);
const progress = { coins: SAVE.coins, moves: SAVE.moves, deck: SAVE.deck };
const changed = (fields: object) => JSON.stringify({ ...SAVE, ...fields });
const read = (contents: string | Buffer) =>
  readFile(new Blob([Uint8Array.from(Buffer.from(contents))]));

it.each([
  ['as it was exported', TEXT],
  ['with a BOM and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['with quoted numbers', changed({ version: '1', coins: '1250' })],
])('opens a file of version 1 %s', async (_, contents) => {
  expect(await read(contents)).toEqual({ ok: true, progress });
});

it('exports what it imported from release 1', async () => {
  const text = readFileSync('libs/testing/fixtures/release-1/finger-wag-save.json', 'utf8');
  const reading = await read(text);
  expect(reading.ok && formatFile(reading.progress)).toBe(
    text.replace('"version": 1', '"version": 2'),
  );
});

it('exports the stars and the scarf that it imported from version 2', async () => {
  const reading = await read(JSON.stringify(SAVE_2));
  expect(reading.ok && JSON.parse(formatFile(reading.progress))).toEqual(SAVE_2);
});

it.each([
  ['', 'not-json', undefined],
  [TEXT.slice(0, 90), 'not-json', undefined],
  [Buffer.from(TEXT, 'utf16le'), 'encoding', undefined],
  [Buffer.from(changed({ note: '\xb1\xe6' }), 'latin1'), 'encoding', undefined],
  [' '.repeat(100_001), 'too-large', undefined],
  ['null', 'not-a-save', undefined],
  ['{"version":1,"scores":[]}', 'not-a-save', undefined],
  [changed({ version: 3 }), 'newer', undefined],
  [changed({ stars: { ghost: ['nightmare'] } }), 'bad-field', 'stars.ghost.0'],
  [changed({ scarf: 'tartan' }), 'bad-field', 'scarf'],
  [changed({ version: undefined }), 'bad-field', 'version'],
  [changed({ coins: -1 }), 'bad-field', 'coins'],
  [changed({ coins: '1,250' }), 'bad-field', 'coins'],
  [
    changed({ moves: { ...SAVE.moves, leer: { copies: 1, level: 6 } } }),
    'bad-field',
    'moves.leer.level',
  ],
  [changed({ moves: { ...SAVE.moves, fly: { copies: 1, level: 0 } } }), 'bad-field', 'moves.fly'],
  [changed({ deck: SAVE.deck.with(1, 'toxic') }), 'bad-deck', 'deck'],
])('names the cause in a bad file (%#)', async (contents, fault, field) => {
  expect(await read(contents)).toEqual({ ok: false, fault, field });
});

it('gives a reading, and never throws, whatever a field holds', async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(SAVE_2)),
    fc.jsonValue(),
    async (field, value) => {
      expect(await read(changed({ [field]: value }))).toHaveProperty('ok');
    },
  );
  await fc.assert(property, PROPERTY_RUNS);
});
