import type { Warn } from '../score-store';
import { messageOf, readIfPresent, replaceFile, statIfPresent } from './disk';
import { readJson } from './read-json';
import { readDocument, type ScoreDocument } from './score-format';

const PAUSE_BETWEEN_COPIES_MS = 1000;

/** A second copy of the score file, written after it so that no submission waits for two. */
export class LastGoodCopy {
  private unsavedText: string | undefined;
  private pause: NodeJS.Timeout | undefined;
  private lastWrite: Promise<void> = Promise.resolve();

  constructor(
    readonly path: string,
    private readonly warn: Warn,
  ) {}

  async read(): Promise<{ document: ScoreDocument; savedAt: Date } | undefined> {
    const [bytes, stats] = await Promise.all([readIfPresent(this.path), statIfPresent(this.path)]);
    const json = bytes && readJson(bytes);
    const reading = json?.kind === 'value' ? readDocument(json.value) : undefined;
    if (reading?.kind !== 'document' || !stats) return undefined;
    return { document: reading.document, savedAt: stats.mtime };
  }

  update(text: string): void {
    this.unsavedText = text;
    if (this.pause) return;
    this.writeUnsaved();
    this.pause = setTimeout(() => {
      this.pause = undefined;
      if (this.unsavedText !== undefined) this.update(this.unsavedText);
    }, PAUSE_BETWEEN_COPIES_MS);
  }

  flush(): Promise<void> {
    clearTimeout(this.pause);
    this.pause = undefined;
    this.writeUnsaved();
    return this.lastWrite;
  }

  private writeUnsaved(): void {
    const text = this.unsavedText;
    if (text === undefined) return;
    this.unsavedText = undefined;
    this.lastWrite = this.lastWrite
      .then(() => replaceFile(this.path, text))
      .catch((error: unknown) => {
        this.warn(`Cannot update ${this.path}: ${messageOf(error)}`);
      });
  }
}
