import { Tokenizer, TokenParser, TokenType, type ParsedTokenInfo } from '@streamparser/json';
import { excerpt } from './excerpt';
import { TOO_DEEP, WRONG_ENCODING, decoderFor, type JsonReading } from './read-json';

const BOM_BYTES = 3;
const MAX_DEPTH = 1000;
const OPENING = [TokenType.LEFT_BRACE, TokenType.LEFT_BRACKET];
const CLOSING = [TokenType.RIGHT_BRACE, TokenType.RIGHT_BRACKET];

class Unreadable extends Error {}

/**
 * Reads what `readJson` does, a piece at a time. The items of the outermost list, or of a list
 * under one of `listKeys`, go to `onItem` and are left out of the value. Its parser drops a U+FEFF
 * that begins a string, as trimming a name does anyway.
 */
export class JsonStream {
  private readonly tokenizer = new Tokenizer({ stringBufferSize: 64 * 1024 });
  private readonly parser: TokenParser;
  private decoder: ReturnType<typeof decoderFor> | undefined;
  private start: Buffer = Buffer.alloc(0);
  private line = 1;
  private reading: JsonReading | undefined;
  /** The keys of each object or list that is open. */
  private readonly openKeys: Set<unknown>[] = [];
  private previous: ParsedTokenInfo | undefined;
  private heldComma: ParsedTokenInfo | undefined;

  constructor(listKeys: readonly string[], onItem: (item: unknown, listKey: unknown) => void) {
    this.parser = new TokenParser({ paths: ['$', '$.*', ...listKeys.map((key) => `$.${key}.*`)] });
    this.parser.onValue = ({ value, parent, stack }) => {
      if (stack.length === 0) this.reading = { kind: 'value', value };
      else if (Array.isArray(parent)) onItem(parent.pop(), stack[1]?.key);
    };
    this.tokenizer.onToken = (token) => {
      this.takeToken(token);
    };
  }

  write(bytes: Uint8Array): void {
    if (this.decoder) {
      this.parse(bytes);
    } else {
      this.start = Buffer.concat([this.start, bytes]);
      if (this.start.length >= BOM_BYTES) this.parse(this.start);
    }
  }

  end(): JsonReading {
    if (!this.decoder) this.parse(this.start);
    // This completes a number at the very end, and shows up a string that was left open.
    if (this.openKeys.length === 0) this.parseText('\n');
    const cause = this.previous ? 'it is cut short' : 'it is empty';
    return this.reading ?? { kind: 'damaged', cause };
  }

  private parse(bytes: Uint8Array): void {
    this.decoder ??= decoderFor(bytes);
    try {
      this.parseText(this.decoder.decode(bytes, { stream: true }));
    } catch {
      this.refuse(WRONG_ENCODING);
    }
  }

  private parseText(text: string): void {
    if (text.includes('\0')) this.refuse(`it holds NUL bytes, or ${WRONG_ENCODING}`);
    if (this.reading?.kind === 'invalid') return;
    try {
      for (const line of text.split(/(?<=\n)/)) {
        this.tokenizer.write(line);
        if (line.endsWith('\n')) this.line++;
      }
    } catch (error) {
      this.refuse(
        error instanceof Unreadable ? error.message : `line ${this.line} is not valid JSON`,
      );
    }
  }

  /** Drops a trailing comma, and refuses a repeated key, of which a parser keeps only the last. */
  private takeToken(info: ParsedTokenInfo): void {
    const { token } = info;
    const { previous, heldComma, openKeys } = this;
    const isClosing = CLOSING.includes(token);
    if (heldComma && !isClosing) this.parser.write(heldComma);
    const mayTrail = openKeys.length > 0 && previous && !OPENING.includes(previous.token);
    this.heldComma = token === TokenType.COMMA && mayTrail ? info : undefined;
    if (!this.heldComma) this.parser.write(info);
    this.previous = info;

    if (isClosing) openKeys.pop();
    if (OPENING.includes(token) && openKeys.push(new Set()) > MAX_DEPTH) {
      throw new Unreadable(TOO_DEEP);
    }
    if (token !== TokenType.COLON) return;
    const keys = openKeys.at(-1);
    if (keys?.has(previous?.value)) {
      throw new Unreadable(`line ${this.line} repeats the key ${excerpt(previous?.value)}`);
    }
    keys?.add(previous?.value);
  }

  private refuse(cause: string): void {
    if (this.reading?.kind !== 'invalid') this.reading = { kind: 'invalid', cause };
  }
}
