import { TextDecoder, getBOMEncoding } from '@exodus/bytes/encoding.js';
import { parse, printParseErrorCode, visit, type ParseError } from 'jsonc-parser';
import { excerpt } from './excerpt';

export type JsonReading =
  | { readonly kind: 'value'; readonly value: unknown }
  /** What a crash or a failed copy leaves. A backup is the cure. */
  | { readonly kind: 'damaged'; readonly cause: string }
  /** What a person leaves. Only they know what they meant. */
  | { readonly kind: 'invalid'; readonly cause: string };

/** A crash zeroes whole blocks. Text in any encoding has fewer NULs in a row than this. */
const NUL_RUN = Buffer.alloc(8);
export const WRONG_ENCODING = 'it is neither UTF-8 nor UTF-16 with a BOM; save it as UTF-8';
export const TOO_DEEP = 'it is nested too deeply';

export function decoderFor(start: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(start) ?? 'utf-8', { fatal: true });
}

/** Reads JSON as editors save it: with a BOM, as UTF-16, or with a trailing comma. */
export function readJson(bytes: Uint8Array): JsonReading {
  if (Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(NUL_RUN)) {
    return { kind: 'damaged', cause: 'it holds NUL bytes' };
  }
  try {
    // Streaming lets a file that is cut in the middle of a character count as cut.
    return parseText(decoderFor(bytes).decode(bytes, { stream: true }).trimEnd());
  } catch (error) {
    const cause = error instanceof RangeError ? TOO_DEEP : WRONG_ENCODING;
    return { kind: 'invalid', cause };
  }
}

function parseText(text: string): JsonReading {
  if (text === '') return { kind: 'damaged', cause: 'it is empty' };
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, disallowComments: true });
  if (errors[0]) return explain(errors[0], text);
  return findRepeatedKey(text) ?? { kind: 'value', value };
}

function explain({ error, offset, length }: ParseError, text: string): JsonReading {
  const code = printParseErrorCode(error);
  // A cut can split the last token in two, as it does `1.` or `-`, but leaves no line after it.
  const isAtEnd = !/[\n\]}]/.test(text.slice(offset + length));
  if (isAtEnd && code !== 'EndOfFileExpected' && /^\s*[[{]/.test(text)) {
    return { kind: 'damaged', cause: 'it is cut short' };
  }
  if (text.includes('\0')) return { kind: 'invalid', cause: WRONG_ENCODING };
  const line = text.slice(0, offset).split('\n').length;
  const words = code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  return { kind: 'invalid', cause: `line ${line} is not valid JSON (${words})` };
}

/** A parser keeps only the last value of a key, which would silently drop the others. */
function findRepeatedKey(text: string): JsonReading | undefined {
  const openObjects: Set<string>[] = [];
  let cause: string | undefined;
  visit(text, {
    onObjectBegin: () => void openObjects.push(new Set()),
    onObjectEnd: () => void openObjects.pop(),
    onObjectProperty: (key, _offset, _length, line) => {
      const keys = openObjects.at(-1);
      if (keys?.has(key)) cause ??= `line ${line + 1} repeats the key ${excerpt(key)}`;
      keys?.add(key);
    },
  });
  return cause === undefined ? undefined : { kind: 'invalid', cause };
}
