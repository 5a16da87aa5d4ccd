import { EMPTY_WALL, MAX_TITLE_LENGTH, WALL_PATTERN, type Stage } from './stage';

const VERSION = 1;
/** The longest title makes a code of about 350 characters. */
const MAX_CODE_LENGTH = 400;
/** Version, wall, score, title and checksum, in characters that no chat program rewrites. */
const CODE = /^(\d+\.(\w+)\.(\d{1,7})\.((?:[\da-f]{2})*))\.([\da-f]{8})$/;

export interface Challenge extends Stage {
  /** The maker's own. Nothing proves it, so such a game has no board. */
  readonly score: number;
}

export type LinkFault = 'oversized' | 'newer' | 'cut' | 'altered';

export function stageCodeOf({ wall, score, title }: Challenge): string {
  const titleHex = Array.from(new TextEncoder().encode(title), (byte) => hex(byte, 2)).join('');
  const body = [VERSION, wall, score, titleHex].join('.');
  return `${body}.${checksumOf(body)}`;
}

export function readStageCode(text: string): Challenge | LinkFault {
  // Korean puts no space before a particle, so a chat program takes it as part of the link.
  const code = text.replace(/\p{Script=Hangul}.*/su, '');
  if (code.length > MAX_CODE_LENGTH) return 'oversized';
  if (Number(/^\d+(?=\.)/.exec(code)?.[0]) > VERSION) return 'newer';
  const [, body, wall = '', score, titleHex = '', checksum] = CODE.exec(code) ?? [];
  if (!body) return /^[^.]*(\.[^.]*){0,3}(\.[^.]{0,7})?$/.test(code) ? 'cut' : 'altered';

  const bytes = Uint8Array.from(titleHex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const title = new TextDecoder().decode(bytes);
  const isWhole = checksum === checksumOf(body) && title.length <= MAX_TITLE_LENGTH;
  const isPlayable = WALL_PATTERN.test(wall) && wall !== EMPTY_WALL;
  return isWhole && isPlayable ? { wall, score: Number(score), title } : 'altered';
}

/** FNV-1a. It catches accidents and idle edits. `crypto.subtle` is missing on plain http. */
function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hex(hash >>> 0, 8);
}

function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}
