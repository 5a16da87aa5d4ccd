import { isDaily, type Run } from '@breakroom/engine';
import { constants, open, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { StoreError, type FullRecord, type ScoreRecord } from '../score-store';
import { syncFolder, writeAt } from './disk';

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

/** With the score in it, an entry from an older copy of the score file still finds its own run. */
interface ReplayKey {
  readonly game: string;
  readonly seed?: string;
  readonly score: number;
  readonly entry?: string;
}

interface Span {
  readonly offset: number;
  readonly length: number;
}

/** `replays.jsonl`: one run on each line, only ever appended to. Memory holds just their places. */
export class ReplayLog {
  private readonly spans = new Map<string, Span>();

  private constructor(private readonly file: FileHandle) {}

  static async open(folder: string): Promise<ReplayLog> {
    const path = join(folder, 'replays.jsonl');
    const log = new ReplayLog(await open(path, constants.O_RDWR | constants.O_CREAT));
    try {
      await syncFolder(folder);
      await log.index(path);
      return log;
    } catch (error) {
      await log.close();
      throw error;
    }
  }

  has(record: ScoreRecord): boolean {
    return this.spans.has(keyText(keyOf(record)));
  }

  async read(record: ScoreRecord): Promise<Run | undefined> {
    const span = this.spans.get(keyText(keyOf(record)));
    return span && runSchema.parse(parseLine(await this.readSpan(span)));
  }

  /**
   * Makes the runs durable and then calls `commit`. If either fails the runs are taken back, so
   * that retries on a full disk do not fill it further.
   */
  async append(records: readonly FullRecord[], commit: () => Promise<void>): Promise<void> {
    const lines = records.flatMap(({ record, replay }) => {
      if (!replay) return [];
      const key = keyOf(record);
      const line = JSON.stringify({ version: FORMAT_VERSION, ...key, ...replay });
      return [{ key, bytes: Buffer.from(`${line}\n`) }];
    });
    const { size } = await this.file.stat();
    const lead = Buffer.from((await this.endsInsideLine(size)) ? '\n' : '');
    try {
      await writeAt(this.file, size, Buffer.concat([lead, ...lines.map(({ bytes }) => bytes)]));
      await this.file.datasync();
      await commit();
    } catch (error) {
      await this.file.truncate(size);
      throw error;
    }

    let offset = size + lead.length;
    for (const { key, bytes } of lines) {
      this.spans.set(keyText(key), { offset, length: bytes.length });
      offset += bytes.length;
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }

  private async index(path: string): Promise<void> {
    let offset = 0;
    for await (const line of linesOf(this.file)) {
      const value = parseLine(line);
      if ((versionSchema.safeParse(value).data?.version ?? 0) > FORMAT_VERSION) {
        throw new StoreError(
          `Cannot open ${path}: it is from a newer Breakroom; upgrade to open it.`,
        );
      }
      // A line that a crash cut short was never acknowledged, so it is passed over.
      const run = lineSchema.safeParse(value).data;
      if (run) this.spans.set(keyText(run), { offset, length: line.length });
      offset += line.length + 1;
    }
  }

  private async endsInsideLine(size: number): Promise<boolean> {
    return size > 0 && (await this.readSpan({ offset: size - 1, length: 1 }))[0] !== NEWLINE;
  }

  private async readSpan({ offset, length }: Span): Promise<Buffer> {
    return (await this.file.read(Buffer.alloc(length), 0, length, offset)).buffer;
  }
}

function keyOf(record: ScoreRecord): ReplayKey {
  const { id, game, seed, score } = record;
  return { game, seed, score, entry: isDaily(record) ? id : undefined };
}

function keyText({ game, seed = '', score, entry = '' }: ReplayKey): string {
  return `${game} ${seed} ${score} ${entry}`;
}

function parseLine(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

/** Lines as bytes, because `readline` would hide how long each is on disk. */
async function* linesOf(file: FileHandle): AsyncGenerator<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of file.createReadStream({
    start: 0,
    autoClose: false,
    highWaterMark: 2 ** 20,
  })) {
    rest = Buffer.concat([rest, chunk as Buffer]);
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      yield rest.subarray(0, end);
      rest = rest.subarray(end + 1);
    }
  }
  yield rest;
}
