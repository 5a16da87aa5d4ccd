import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { StoreError, type Warn } from '../score-store';
import { messageOf, readIfPresent, replaceFile, statIfPresent } from './disk';
import { LastGoodCopy } from './last-good-copy';
import { readJson } from './read-json';
import { formatDocument, readDocument, type ScoreDocument, type StoredScore } from './score-format';

/** `highscores.json`. Whatever else it finds at that path, it keeps a copy before replacing it. */
export class ScoreFile {
  private readonly path: string;
  private readonly copy: LastGoodCopy;
  private extras: ScoreDocument['extras'] = {};
  /** The file as this process last saw it, to notice another hand. */
  private knownState: string | undefined;

  constructor(
    folder: string,
    private readonly warn: Warn,
  ) {
    this.path = join(folder, 'highscores.json');
    this.copy = new LastGoodCopy(`${this.path}.bak`, warn);
  }

  async load(): Promise<readonly StoredScore[]> {
    this.knownState = await this.currentState();
    const bytes = await readIfPresent(this.path);
    const { scores, extras } = await (bytes ? this.read(bytes) : this.startEmpty());
    this.extras = extras;

    // Saving now finds a bad mount while the administrator is watching. A full disk must not stop reads.
    await this.save(scores).catch((error: unknown) => {
      if (error instanceof StoreError) throw error;
      this.warn(`Cannot write ${this.path}, so scores may be refused: ${messageOf(error)}`);
    });
    await this.copy.flush();
    return scores;
  }

  async save(scores: readonly StoredScore[]): Promise<void> {
    if ((await this.currentState()) !== this.knownState) await this.keepForeignChange();
    const text = formatDocument({ scores, extras: this.extras });
    try {
      await replaceFile(this.path, text);
    } finally {
      this.knownState = await this.currentState();
    }
    this.copy.update(text);
  }

  close(): Promise<void> {
    return this.copy.flush();
  }

  private async read(bytes: Buffer): Promise<ScoreDocument> {
    const json = readJson(bytes);
    if (json.kind === 'damaged') return this.restore(bytes, json.cause);

    const reading = json.kind === 'value' ? readDocument(json.value) : json;
    if (reading.kind === 'invalid') throw this.refusal(reading.cause);
    if (reading.isPlainList) {
      const kept = await this.keep(bytes, 'original');
      this.warn(`Converted the plain list in ${this.path}. The original is kept as ${kept}.`);
    }
    return reading.document;
  }

  private async restore(damaged: Buffer, cause: string): Promise<ScoreDocument> {
    const copy = await this.copy.read();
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
    if ((await this.copy.read())?.document.scores.length) {
      const kept = this.keptPath('previous');
      await rename(this.copy.path, kept);
      this.warn(`${this.path} is gone, so the boards are empty. Its last copy is kept as ${kept}.`);
    }
    return { scores: [], extras: {} };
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
    await replaceFile(path, bytes);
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
