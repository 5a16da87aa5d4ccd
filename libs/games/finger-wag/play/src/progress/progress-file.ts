import { leaveBattle, type Progress } from '@breakroom/finger-wag/rules';
import { PROGRESS_VERSION, collectionSchema } from './progress-format';

const FORMAT = 'breakroom-finger-wag';

export const FILE_NAME = 'finger-wag-save.json';
/** A real save is under 2 kB. */
const MAX_FILE_BYTES = 100_000;

export type FileFault =
  | 'too-large'
  | 'unreadable'
  | 'encoding'
  | 'not-json'
  | 'not-a-save'
  | 'newer'
  | 'bad-deck'
  | 'bad-field';

export type FileReading =
  | { readonly ok: true; readonly progress: Progress }
  | { readonly ok: false; readonly fault: FileFault; readonly field?: string };

export function formatFile(progress: Progress): string {
  const file = { format: FORMAT, version: PROGRESS_VERSION, ...leaveBattle(progress) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export async function readFile(file: Blob): Promise<FileReading> {
  if (file.size > MAX_FILE_BYTES) return { ok: false, fault: 'too-large' };
  // Unlike `file.text()`, this follows a BOM.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  return typeof reader.result === 'string'
    ? readText(reader.result)
    : { ok: false, fault: 'unreadable' };
}

function readText(text: string): FileReading {
  if (text.includes('\0') || text.includes('\ufffd')) return { ok: false, fault: 'encoding' };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { ok: false, fault: 'not-json' };
  }

  const { format, version, ...fields } = (value ?? {}) as Record<string, unknown>;
  if (format !== FORMAT) return { ok: false, fault: 'not-a-save' };
  const number = typeof version === 'object' ? NaN : Number(version);
  if (number > PROGRESS_VERSION) return { ok: false, fault: 'newer' };
  if (number !== 1 && number !== PROGRESS_VERSION)
    return { ok: false, fault: 'bad-field', field: 'version' };

  const parsed = collectionSchema.safeParse(fields);
  if (parsed.success) return { ok: true, progress: parsed.data };
  const [issue] = parsed.error.issues;
  const path = [
    ...(issue?.path ?? []),
    ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []),
  ];
  return { ok: false, fault: path[0] === 'deck' ? 'bad-deck' : 'bad-field', field: path.join('.') };
}
