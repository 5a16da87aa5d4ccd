import { isDaily, type Run } from '@breakroom/engine';
import type { FileHandle } from 'node:fs/promises';
import * as z from 'zod/mini';
import type { FullRecord, ScoreRecord } from '../store';

const FORMAT_VERSION = 1;
const NEWLINE = 0x0a;

const versionSchema = z.object({ version: z.number() });
const runSchema = z.object({
  game: z.string(),
  rules: z.number(),
  seed: z.string(),
  inputs: z.string(),
  score: z.number(),
});
/** Everyone on a daily board has the same seed, so such a line also names its entry. */
const lineSchema = z.extend(runSchema, { entry: z.optional(z.string()) });

/** With the score in it, an entry from the last good copy never gets a later run than its own. */
export interface ReplayKey {
  readonly game: string;
  readonly seed?: string;
  readonly score: number;
  readonly entry?: string;
}

/** One line of `replays.jsonl`, without its newline. */
export interface ReplayLine {
  readonly key: string;
  readonly bytes: Buffer;
}

export function keyOf(record: ScoreRecord): ReplayKey {
  const { id, game, seed, score } = record;
  return { game, seed, score, entry: isDaily(record) ? id : undefined };
}

export function keyText({ game, seed = '', score, entry = '' }: ReplayKey): string {
  return `${game} ${seed} ${score} ${entry}`;
}

export function parseKey(text: string): ReplayKey {
  const [game = '', seed, score, entry] = text.split(' ');
  return { game, seed, score: Number(score), entry: entry === '' ? undefined : entry };
}

export function linesFor(records: readonly FullRecord[]): ReplayLine[] {
  return records.flatMap(({ record, replay }) => {
    if (!replay) return [];
    const key = keyOf(record);
    const line = JSON.stringify({ version: FORMAT_VERSION, ...key, ...replay });
    return [{ key: keyText(key), bytes: Buffer.from(line) }];
  });
}

export function runIn(line: Buffer): Run {
  return runSchema.parse(parseJson(line));
}

/** A line that a crash has cut short has no key. */
export function inspect(line: Buffer): { key?: string; isNewer: boolean } {
  const value = parseJson(line);
  const run = lineSchema.safeParse(value).data;
  const version = versionSchema.safeParse(value).data?.version ?? 0;
  return { key: run && keyText(run), isNewer: version > FORMAT_VERSION };
}

/** Lines as bytes, because `readline` would hide how long each is on disk. */
export async function* linesOf(file: FileHandle): AsyncGenerator<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  const chunks = file.createReadStream({ start: 0, autoClose: false, highWaterMark: 2 ** 20 });
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk as Buffer]);
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      yield rest.subarray(0, end);
      rest = rest.subarray(end + 1);
    }
  }
  yield rest;
}

function parseJson(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}
