import type { Run } from '@breakroom/engine';
import type { FileHandle } from 'node:fs/promises';
import { StoreError, type ScoreRecord } from '../store';
import { openToUpdate, writeAt } from './disk';
import { inspect, keyOf, keyText, linesOf, runIn, type ReplayLine } from './replay-line';

const NEWLINE = Buffer.from('\n');
/** The most that one step of compacting moves, unless a single line is longer. */
const MAX_STEP_BYTES = 4 * 2 ** 20;
const MIN_STEPS = 8;
const STRETCH_BYTES = 64 * 1024;

/** Where a line is. Its length counts the newline. */
interface Span {
  readonly key: string;
  readonly offset: number;
  readonly length: number;
}

export interface LogSize {
  readonly bytes: number;
  /** What compacting adds to the file for a moment. */
  readonly stepBytes: number;
}

/**
 * `replays.jsonl`: one run on each line. Memory holds just their places. Of two lines with one key
 * the later counts, and a line that is not whole is passed over.
 */
export class ReplayLog {
  private readonly spans = new Map<string, Span>();
  /** Lines that have been appended, and wait for `commit`. */
  private staged: Span[] = [];
  private committedBytes = 0;
  private endsInsideLine = false;
  private bytesInUse = 0;
  private longestLine = 0;

  private constructor(private readonly file: FileHandle) {}

  static async open(path: string): Promise<ReplayLog> {
    const log = new ReplayLog(await openToUpdate(path));
    try {
      await log.index(path);
      // A process that was killed may have left lines that an entry will now rely on.
      await log.file.datasync();
      return log;
    } catch (error) {
      await log.close();
      throw error;
    }
  }

  /** The bytes that compacting would free. */
  get waste(): number {
    return Math.max(0, this.committedBytes - this.bytesInUse);
  }

  keys(): string[] {
    return [...this.spans.keys()];
  }

  has(record: ScoreRecord): boolean {
    return this.spans.has(keyText(keyOf(record)));
  }

  async read(record: ScoreRecord): Promise<Run | undefined> {
    const span = this.spans.get(keyText(keyOf(record)));
    if (!span) return undefined;
    const line = await this.readAt(span.offset, span.length - 1);
    // Compacting may have moved the line while it was being read.
    return this.spans.get(span.key) === span ? runIn(line) : this.read(record);
  }

  /** Leaves out the lines that are here already, as after an import that was killed. */
  async withoutHeld(lines: readonly ReplayLine[]): Promise<ReplayLine[]> {
    const missing: ReplayLine[] = [];
    for (const line of lines) {
      const span = this.spans.get(line.key);
      const isHeld = span && line.bytes.equals(await this.readAt(span.offset, span.length - 1));
      if (!isHeld) missing.push(line);
    }
    return missing;
  }

  sizeWith(lines: readonly ReplayLine[] = []): LogSize {
    const spans = spansOf(lines, this.end);
    const bytes = endOf(spans) ?? this.end;
    const longest = Math.max(this.longestLine, longestOf(this.staged), longestOf(spans));
    const share = Math.min(MAX_STEP_BYTES, Math.floor(bytes / MIN_STEPS));
    return { bytes, stepBytes: Math.max(longest, share) };
  }

  async stage(lines: readonly ReplayLine[]): Promise<void> {
    if (lines.length === 0) return;
    if (this.endsInsideLine) await writeAt(this.file, this.committedBytes, NEWLINE);
    for (const span of await this.writeLines(lines, this.end)) this.staged.push(span);
  }

  /** Makes the staged lines durable, then calls `save`, and only then lets them be read. */
  async commit(save: () => Promise<void> = () => Promise.resolve()): Promise<void> {
    if (this.staged.length > 0) await this.file.datasync();
    await save();
    if (this.staged.length === 0) return;
    this.committedBytes = this.end;
    this.endsInsideLine = false;
    for (const span of this.staged.splice(0)) this.place(span);
  }

  /** Takes the staged lines back, so that retries on a full disk do not fill it further. */
  rollBack(): Promise<void> {
    this.staged = [];
    return this.file.truncate(this.committedBytes);
  }

  /** Lets compacting drop these lines. */
  forget(keys: readonly string[]): void {
    if (keys.length === 0) return;
    for (const key of keys) {
      this.bytesInUse -= this.spans.get(key)?.length ?? 0;
      this.spans.delete(key);
    }
    this.longestLine = longestOf(this.spans.values());
  }

  /** Overwrites every line that is not in use, which is far quicker than compacting a large log. */
  async blankWaste(): Promise<void> {
    const inUse = [...this.spans.values()].sort((a, b) => a.offset - b.offset);
    let gapStart = 0;
    const end = { offset: this.end, length: 0 };
    for (const { offset, length } of [...inUse, end]) {
      // A gap's last byte is a newline, which stays.
      for (let at = gapStart; at < offset - 1; at += MAX_STEP_BYTES)
        await writeAt(this.file, at, Buffer.alloc(Math.min(MAX_STEP_BYTES, offset - 1 - at)));
      gapStart = offset + length;
    }
    await this.file.datasync();
  }

  /**
   * One step of compacting: slides lines down over the first gap at or after `start`. It works in
   * place, so a full disk can be freed. Gives where the next step starts, or undefined at the end.
   */
  async compactFrom(start: number): Promise<number | undefined> {
    const later = [...this.spans.values()].filter(({ offset }) => offset >= start);
    const { stepBytes } = this.sizeWith();
    let gapStart = start;
    let bytes = 0;
    const moving: Span[] = [];
    for (const span of later.sort((a, b) => a.offset - b.offset)) {
      if (span.offset === gapStart) {
        gapStart += span.length;
      } else if (bytes + span.length <= stepBytes) {
        moving.push(span);
        bytes += span.length;
      } else {
        await this.move(moving, gapStart, bytes);
        return gapStart + bytes;
      }
    }
    await this.move(moving, gapStart, bytes);
    await this.cutAt(gapStart + bytes);
    return undefined;
  }

  close(): Promise<void> {
    return this.file.close();
  }

  private get end(): number {
    return endOf(this.staged) ?? this.committedBytes + Number(this.endsInsideLine);
  }

  /** At every moment each line is whole somewhere, and its last copy is a good one. */
  private async move(spans: readonly Span[], offset: number, bytes: number): Promise<void> {
    const [first] = spans;
    if (!first) return;
    const lines = await this.readLines(spans);
    const { end } = this;
    const overwritesItself = offset + bytes > first.offset;
    if (overwritesItself) {
      try {
        await this.stage(lines);
        await this.commit();
      } catch (error) {
        await this.rollBack();
        throw error;
      }
    }
    // Half a line written over another could read as a whole one. Over NULs it cannot.
    await writeAt(this.file, offset, Buffer.concat([Buffer.alloc(bytes - 1), NEWLINE]));
    await this.file.datasync();
    const moved = await this.writeLines(lines, offset);
    await this.file.datasync();
    for (const span of moved) this.place(span);
    if (overwritesItself) await this.cutAt(end);
  }

  private async cutAt(offset: number): Promise<void> {
    if (offset >= this.committedBytes) return;
    await this.file.truncate(offset);
    this.committedBytes = offset;
    this.endsInsideLine = false;
    await this.file.datasync();
  }

  /** Reads a stretch of the file at a time, since most lines are short and follow one another. */
  private async readLines(spans: readonly Span[]): Promise<ReplayLine[]> {
    const lines: ReplayLine[] = [];
    let stretch: Buffer = Buffer.alloc(0);
    let start = 0;
    for (const { key, offset, length } of spans) {
      if (offset + length > start + stretch.length) {
        start = offset;
        stretch = await this.readAt(start, Math.max(length, STRETCH_BYTES));
      }
      const line = stretch.subarray(offset - start, offset - start + length - 1);
      lines.push({ key, bytes: Buffer.from(line) });
    }
    return lines;
  }

  private async writeLines(lines: readonly ReplayLine[], offset: number): Promise<Span[]> {
    await writeAt(this.file, offset, Buffer.concat(lines.flatMap(({ bytes }) => [bytes, NEWLINE])));
    return spansOf(lines, offset);
  }

  private place(span: Span): void {
    this.bytesInUse += span.length - (this.spans.get(span.key)?.length ?? 0);
    this.longestLine = Math.max(this.longestLine, span.length);
    this.spans.set(span.key, span);
  }

  private async index(path: string): Promise<void> {
    let offset = 0;
    for await (const line of linesOf(this.file)) {
      const { key, isNewer } = inspect(line);
      if (isNewer) {
        throw new StoreError(
          `Cannot open ${path}: it is from a newer Breakroom; upgrade to open it.`,
        );
      }
      if (key !== undefined) this.place({ key, offset, length: line.length + 1 });
      this.committedBytes = offset + line.length;
      this.endsInsideLine = line.length > 0;
      offset += line.length + 1;
    }
  }

  private async readAt(offset: number, length: number): Promise<Buffer> {
    return (await this.file.read(Buffer.alloc(length), 0, length, offset)).buffer;
  }
}

function spansOf(lines: readonly ReplayLine[], start: number): Span[] {
  let end = start;
  return lines.map(({ key, bytes }) => {
    const span = { key, offset: end, length: bytes.length + 1 };
    end += span.length;
    return span;
  });
}

function endOf(spans: readonly Span[]): number | undefined {
  const last = spans.at(-1);
  return last && last.offset + last.length;
}

function longestOf(spans: Iterable<Span>): number {
  let longest = 0;
  for (const { length } of spans) longest = Math.max(longest, length);
  return longest;
}
