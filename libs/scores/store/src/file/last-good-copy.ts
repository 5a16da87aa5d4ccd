import { readJson } from '../format/read-json';
import { messageOf, type Warn } from '../score-store';
import { readIfPresent, replaceFile, statIfPresent } from './disk';

const PAUSE_BETWEEN_COPIES_MS = 1000;

/** A second copy of the score file, written after it so that no submission waits for two. */
export class LastGoodCopy {
  private unsaved: Buffer | undefined;
  private pause: NodeJS.Timeout | undefined;
  private lastWrite: Promise<void> = Promise.resolve();

  constructor(
    readonly path: string,
    private readonly warn: Warn,
  ) {}

  async read(): Promise<{ value: unknown; savedAt: Date } | undefined> {
    const [bytes, stats] = await Promise.all([readIfPresent(this.path), statIfPresent(this.path)]);
    const json = bytes && readJson(bytes);
    return json?.kind === 'value' && stats
      ? { value: json.value, savedAt: stats.mtime }
      : undefined;
  }

  update(contents: Buffer): void {
    this.unsaved = contents;
    if (this.pause) return;
    this.writeUnsaved();
    this.pause = setTimeout(() => {
      this.pause = undefined;
      if (this.unsaved !== undefined) this.update(this.unsaved);
    }, PAUSE_BETWEEN_COPIES_MS);
  }

  flush(): Promise<void> {
    clearTimeout(this.pause);
    this.pause = undefined;
    this.writeUnsaved();
    return this.lastWrite;
  }

  private writeUnsaved(): void {
    const contents = this.unsaved;
    if (contents === undefined) return;
    this.unsaved = undefined;
    this.lastWrite = this.lastWrite
      .then(() => replaceFile(this.path, contents))
      .catch((error: unknown) => {
        this.warn(`Cannot update ${this.path}: ${messageOf(error)}`);
      });
  }
}
