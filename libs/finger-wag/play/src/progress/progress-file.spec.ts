import { PROPERTY_RUNS } from '@breakroom/testing';
import fc from 'fast-check';
import { TextDecoder } from 'node:util';
import SAVE from '../../fixtures/save-1.json';
import { formatFile, readFile } from './progress-file';

// jsdom has none.
Object.assign(globalThis, { TextDecoder });

const TEXT = JSON.stringify(SAVE, null, 2);
const progress = { coins: SAVE.coins, moves: SAVE.moves, deck: SAVE.deck };
const changed = (fields: object) => JSON.stringify({ ...SAVE, ...fields });
const read = (contents: string | Buffer) => readFile(Buffer.from(contents));

it.each([
  ['as it was exported', TEXT],
  ['with a BOM and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['with quoted numbers', changed({ version: '1', coins: '1250' })],
])('opens a file of version 1 %s', (_, contents) => {
  expect(read(contents)).toEqual({ ok: true, progress });
});

it('exports what it imported', () => {
  const reading = read(TEXT);
  expect(reading.ok && JSON.parse(formatFile(reading.progress))).toEqual(SAVE);
});

it.each([
  ['', 'not-json', undefined],
  [TEXT.slice(0, 90), 'not-json', undefined],
  ['null', 'not-a-save', undefined],
  ['{"version":1,"scores":[]}', 'not-a-save', undefined],
  [changed({ version: 2 }), 'newer', undefined],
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
])('names the cause in a bad file (%#)', (contents, fault, field) => {
  expect(read(contents)).toEqual({ ok: false, fault, field });
});

it('gives a reading, and never throws, whatever a field holds', () => {
  const property = fc.property(
    fc.constantFrom(...Object.keys(SAVE)),
    fc.jsonValue(),
    (field, value) => {
      expect(read(changed({ [field]: value }))).toHaveProperty('ok');
    },
  );
  fc.assert(property, PROPERTY_RUNS);
});
