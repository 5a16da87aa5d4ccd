import { JSONParser } from '@streamparser/json';
import { parse, printParseErrorCode, visit, type ParseError } from 'jsonc-parser';
import { constants } from 'node:buffer';
import { messageOf } from '../score-store';

export type JsonReading =
  | { readonly kind: 'value'; readonly value: unknown }
  /** What a crash or a failed copy leaves. A backup is the cure. */
  | { readonly kind: 'damaged'; readonly cause: string }
  /** What a person leaves. Only they know what they meant. */
  | { readonly kind: 'invalid'; readonly cause: string };

const NUL_FILLED: JsonReading = { kind: 'damaged', cause: 'it holds NUL bytes' };

/** Reads JSON as editors save it: with a BOM, as UTF-16, or with a trailing comma. */
export function readJson(bytes: Uint8Array): JsonReading {
  if (bytes.length > constants.MAX_STRING_LENGTH) return parseHuge(bytes);
  try {
    return readText(bytes);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { kind: 'invalid', cause: 'it is nested too deeply' };
  }
}

/** More than one string can hold, as a large site's export is. No editor has touched that. */
function parseHuge(bytes: Uint8Array): JsonReading {
  let reading: JsonReading = { kind: 'damaged', cause: 'it is cut short' };
  const parser = new JSONParser({ paths: ['$'], stringBufferSize: 64 * 1024 });
  parser.onValue = ({ value }) => {
    reading = { kind: 'value', value };
  };
  try {
    parser.write(bytes);
    return reading;
  } catch (error) {
    return { kind: 'invalid', cause: `it is not valid JSON (${messageOf(error)})` };
  }
}

function readText(bytes: Uint8Array): JsonReading {
  // Text has no two NUL bytes in a row at its end, even as UTF-16.
  if (bytes.at(-1) === 0 && bytes.at(-2) === 0) return NUL_FILLED;
  const text = decode(bytes);
  if (text === undefined) {
    // NULs that begin in the middle of a character spoil the encoding too.
    if (bytes.includes(0)) return NUL_FILLED;
    return { kind: 'invalid', cause: 'it is neither UTF-8 nor UTF-16; save it as UTF-8' };
  }
  const reading = parseText(text);
  return reading.kind === 'value' ? (findRepeatedKey(text) ?? reading) : reading;
}

function parseText(text: string): JsonReading {
  try {
    return { kind: 'value', value: JSON.parse(text) };
  } catch {
    return diagnose(text.trimEnd());
  }
}

/** A parser keeps only the last value of a key, which would silently drop the others. */
function findRepeatedKey(text: string): JsonReading | undefined {
  const openObjects: Set<string>[] = [];
  let found: JsonReading | undefined;
  visit(text, {
    onObjectBegin: () => void openObjects.push(new Set()),
    onObjectEnd: () => void openObjects.pop(),
    onObjectProperty: (key, _offset, _length, line) => {
      const keys = openObjects.at(-1);
      if (keys?.has(key))
        found ??= {
          kind: 'invalid',
          cause: `line ${line + 1} repeats the key ${JSON.stringify(key)}`,
        };
      keys?.add(key);
    },
  });
  return found;
}

function decode(bytes: Uint8Array): string | undefined {
  try {
    // Streaming lets a file that is cut in the middle of a character count as cut.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}

/** JSON begins with an ASCII character, so UTF-16 shows in the first two bytes even with no BOM. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || (first !== 0 && second === 0)) return 'utf-16le';
  if (first === 0xfe || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function diagnose(text: string): JsonReading {
  if (text === '') return { kind: 'damaged', cause: 'it is empty' };
  if (text.includes('\0')) return NUL_FILLED;

  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, disallowComments: true });
  const [first] = errors;
  if (!first) return { kind: 'value', value };

  const cause = printParseErrorCode(first.error);
  // A cut can split the last token in two, as it does `1.` or `-`, but leaves no line after it.
  const rest = text.slice(first.offset + first.length);
  if (!/[\n\]}]/.test(rest) && cause !== 'EndOfFileExpected' && /^\s*[[{]/.test(text)) {
    return { kind: 'damaged', cause: 'it is cut short' };
  }
  const line = text.slice(0, first.offset).split('\n').length;
  const words = cause.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  return { kind: 'invalid', cause: `line ${line} is not valid JSON (${words})` };
}
