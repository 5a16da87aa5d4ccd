import { readJson } from '../format/read-json';
import { readDocument, type DocumentReading, type ScoreDocument } from '../format/score-format';
import { StoreError, messageOf, type ScoreRecord, type Warn } from '../store';
import { byteLengthOf, readIfPresent, renameFile, replaceFile, statIfPresent } from './disk';
import { LastGoodCopy } from './last-good-copy';
import { ScoreText, type Replacements } from './score-text';
import type { FileChange } from './transaction';

/** The specification of this game describes a file that is a plain list of its scores. */
const PLAIN_LIST_GAME = 'brick-breaker';
const EMPTY: ScoreDocument = { scores: [], extras: {} };

export interface ScoreFileChange extends FileChange {
  /** In bytes. */
  readonly growth: number;
  /** To be called once the write has been tried. */
  settle(isWritten: boolean): Promise<void>;
}

/**
 * `highscores.json`, or the file of one day's boards. Whatever else it finds at that path, it keeps
 * a copy before replacing it.
 */
export class ScoreFile {
  private readonly copy: LastGoodCopy;
  private text = ScoreText.of(EMPTY);
  /** The file as this process last saw it, to detect outside edits. */
  private knownState: string | undefined;
  private needsSaving = false;
  bytes = 0;

  constructor(
    private readonly path: string,
    private readonly day: string | undefined,
    private readonly warn: Warn,
    private readonly timeZone: string,
  ) {
    this.copy = new LastGoodCopy(`${path}.bak`);
  }

  async load(): Promise<readonly ScoreRecord[]> {
    this.knownState = await this.currentState();
    const bytes = await readIfPresent(this.path);
    const document = await (bytes ? this.read(bytes) : this.startEmpty());
    this.text = ScoreText.of(document);
    this.bytes = bytes?.length ?? 0;
    // Saving the main file finds a bad mount while the administrator is watching.
    if (this.day === undefined || this.needsSaving) await this.saveAsLoaded();
    return document.scores;
  }

  async prepare(added: readonly ScoreRecord[], replaced: Replacements): Promise<ScoreFileChange> {
    if ((await this.currentState()) !== this.knownState) await this.keepForeignChange();
    const text = this.text.with(added, replaced);
    const contents = await text.toContents();
    const bytes = byteLengthOf(contents);
    return {
      path: this.path,
      contents,
      growth: bytes - this.bytes,
      settle: async (isWritten) => {
        this.knownState = await this.currentState();
        if (!isWritten) return;
        this.text = text;
        this.bytes = bytes;
        this.copy.update(contents);
      },
    };
  }

  updateCopy(): Promise<void> {
    return this.copy.flush();
  }

  /** Also mends a copy that a killed process left behind its file. */
  async renewCopy(): Promise<void> {
    const [file, copy] = await Promise.all([
      readIfPresent(this.path),
      readIfPresent(this.copy.path),
    ]);
    if (copy && !file?.equals(copy)) this.copy.update(await this.text.toContents());
    await this.copy.flush();
  }

  private async saveAsLoaded(): Promise<void> {
    const change = await this.prepare([], new Map());
    try {
      await replaceFile(change.path, change.contents);
      await change.settle(true);
      await this.copy.flush();
    } catch (error) {
      if (error instanceof StoreError) throw error;
      // A full disk must not stop reads.
      this.warn(`Cannot write ${this.path}, so scores may be refused: ${messageOf(error)}`);
    }
  }

  private async read(bytes: Buffer): Promise<ScoreDocument> {
    const json = readJson(bytes);
    if (json.kind === 'damaged') return this.restore(bytes, json.cause);

    const reading = json.kind === 'value' ? this.interpret(json.value) : json;
    if (reading.kind === 'invalid') throw this.refusal(reading.cause);
    if (reading.isPlainList) {
      const kept = await this.keep(bytes, 'original');
      this.warn(`Converted the plain list in ${this.path}. The original is kept as ${kept}.`);
    }
    return reading.document;
  }

  private interpret(value: unknown): DocumentReading {
    const { day, timeZone } = this;
    const now = new Date().toISOString();
    const reading = readDocument(value, PLAIN_LIST_GAME, { date: now, day, timeZone });
    if (reading.kind === 'invalid') return reading;
    // An entry with no date keeps the time when it was first read.
    this.needsSaving ||= reading.document.scores.some(({ date }) => date === now);
    const stray = reading.document.scores.findIndex((record) => record.day !== day);
    if (stray < 0) return reading;
    return {
      kind: 'invalid',
      cause: `entry ${stray + 1} has a "day", and belongs in that day's file; an export goes in through /import`,
    };
  }

  private async readCopy(): Promise<{ document: ScoreDocument; savedAt: Date } | undefined> {
    const copy = await this.copy.read();
    const reading = copy && this.interpret(copy.value);
    return copy && reading?.kind === 'document' ? { ...copy, ...reading } : undefined;
  }

  private async restore(damaged: Buffer, cause: string): Promise<ScoreDocument> {
    const copy = await this.readCopy();
    if (!copy) {
      throw this.refusal(
        `${cause}, and there is no good copy at ${this.copy.path}; ` +
          'restore it from your backup, or move it away to start empty',
      );
    }
    const kept = await this.keep(damaged, 'damaged');
    this.warn(
      `${this.path} is damaged: ${cause}. Restored ${copy.document.scores.length} scores from ` +
        `${this.copy.path}; scores and edits after ${copy.savedAt.toISOString()} may be missing. ` +
        `The damaged file is kept as ${kept}.`,
    );
    return copy.document;
  }

  private async startEmpty(): Promise<ScoreDocument> {
    if ((await this.readCopy())?.document.scores.length) {
      const kept = this.keptPath('previous');
      await renameFile(this.copy.path, kept);
      this.warn(`${this.path} is gone, so the boards are empty. Its last copy is kept as ${kept}.`);
    }
    return EMPTY;
  }

  private async keepForeignChange(): Promise<void> {
    const bytes = await readIfPresent(this.path);
    if (!bytes) return;
    const kept = await this.keep(bytes, 'edited');
    this.warn(
      `${this.path} changed while the server was running. The change is not applied, but is ` +
        `kept as ${kept}. Stop the server before you edit the file.`,
    );
  }

  private async keep(bytes: Buffer, reason: string): Promise<string> {
    const path = this.keptPath(reason);
    await replaceFile(path, [bytes]);
    this.needsSaving = true;
    return path;
  }

  private keptPath(reason: string): string {
    return `${this.path}.${reason}-${new Date().toISOString().replace(/[-:.]/g, '')}`;
  }

  private async currentState(): Promise<string | undefined> {
    const stats = await statIfPresent(this.path);
    return stats && [stats.ino, stats.size, stats.mtimeMs].join();
  }

  private refusal(cause: string): StoreError {
    return new StoreError(`Cannot open ${this.path}: ${cause}.`);
  }
}
