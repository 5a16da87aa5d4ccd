import { imageMeta } from 'image-meta';
import { readFileSync } from 'node:fs';
import { refuse } from '../settings/parsers';

const MAX_BYTES = 2 ** 20;
const TYPES: Readonly<Record<string, string>> = {
  svg: 'image/svg+xml',
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
};
/** Browsers install an app only with a square icon of at least this size. */
const MIN_ICON_SIZE = 144;

export interface Logo {
  /** Where it is served, relative to the base path. */
  readonly path: string;
  readonly bytes: Buffer;
  readonly type: string;
  /** As a web app manifest writes them. */
  readonly sizes: string;
  readonly isAppIcon: boolean;
}

/** Reads the file that `--logo` names. Its contents decide its type, and not its name. */
export function readLogo(file: string): Logo {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    return refuse(`be a file that can be read (${(error as NodeJS.ErrnoException).code ?? ''})`);
  }
  if (bytes.length > MAX_BYTES) refuse('be at most 1 MB, as every visitor loads it');

  const { type: kind = '', width = 0, height = 0 } = describe(bytes);
  const isVector = kind === 'svg';
  return {
    path: `logo.${kind}`,
    bytes,
    type: TYPES[kind] ?? refuse('be an SVG, PNG, JPEG, WebP or GIF image'),
    sizes: isVector ? 'any' : `${width}x${height}`,
    isAppIcon: width === height && (isVector || width >= MIN_ICON_SIZE),
  };
}

function describe(bytes: Buffer): Partial<ReturnType<typeof imageMeta>> {
  try {
    return imageMeta(bytes);
  } catch {
    // An SVG need not say how large it is.
    return /^(\s|<[?!][^>]*>)*<svg[\s>]/.test(bytes.toString()) ? { type: 'svg' } : {};
  }
}
