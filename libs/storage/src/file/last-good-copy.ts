import { readJson } from '../format/read-json';
import { readIfPresent, replaceFile, statIfPresent, type Contents } from './disk';

/** A second copy of the score file, written later so that no submission waits for two. */
export class LastGoodCopy {
  private unsaved: Contents | undefined;

  constructor(readonly path: string) {}

  async read(): Promise<{ value: unknown; savedAt: Date } | undefined> {
    const [bytes, stats] = await Promise.all([readIfPresent(this.path), statIfPresent(this.path)]);
    const json = bytes && readJson(bytes);
    return json?.kind === 'value' && stats
      ? { value: json.value, savedAt: stats.mtime }
      : undefined;
  }

  update(contents: Contents): void {
    this.unsaved = contents;
  }

  async flush(): Promise<void> {
    if (this.unsaved === undefined) return;
    await replaceFile(this.path, this.unsaved);
    this.unsaved = undefined;
  }
}
