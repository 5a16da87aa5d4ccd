import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import type { ImportResult } from '@breakroom/contract';
import { ARCADE_GAMES } from '@breakroom/runs';
import { Icon, injectFormats } from '@breakroom/ui';
import { AdminApi, type AdminRequest } from './admin-api';
import { injectAdminWords } from './admin-words';
import { injectTexts } from './i18n';

const ENCODINGS = ['utf-8', 'cp949', 'windows-1252'] as const;
const MAX_RANGES = 100;

/** Exports the scores, and imports a spreadsheet once its preview has been seen. */
@Component({
  selector: 'br-file-tools',
  imports: [Icon],
  templateUrl: './file-tools.html',
  styleUrls: ['../../../ui/src/page.css', './admin.css'],
  styles: "[type='file'] { padding-block: 0.5rem }",
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FileTools {
  private readonly admin = inject(AdminApi);
  private latest: AdminRequest | undefined;

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly words = injectAdminWords();
  protected readonly games = inject(ARCADE_GAMES);
  protected readonly encodings = ENCODINGS;
  protected readonly preview = signal<ImportResult | undefined>(undefined);
  protected readonly result = signal<ImportResult | undefined>(undefined);

  protected download(format: 'json' | 'csv'): void {
    void this.admin.download(`breakroom-scores.${format}`, 'export', { format });
  }

  protected async showPreview(
    file: File | null | undefined,
    game: string,
    charset: string,
  ): Promise<void> {
    this.preview.set(undefined);
    this.result.set(undefined);
    if (!file) return;
    const request = (this.latest = {
      query: { game },
      body: new Blob([file], { type: `text/csv; charset=${charset}` }),
    });
    const reply = await this.admin.send<ImportResult>('POST', 'import', {
      ...request,
      query: { game, dryRun: true },
    });
    if (request === this.latest) this.preview.set(reply);
  }

  /** Writes 2, 3, 4 and 9 as `2–4, 9`. */
  protected rangesOf(rows: readonly number[]): string {
    const starts = rows.filter((row, index) => rows[index - 1] !== row - 1);
    const ends = rows.filter((row, index) => rows[index + 1] !== row + 1);
    const ranges = starts.map((start, index) =>
      start === ends[index] ? start : `${start}–${ends[index]}`,
    );
    return ranges.slice(0, MAX_RANGES).join(', ') + (ranges.length > MAX_RANGES ? '…' : '');
  }

  /** Sends just what was previewed. */
  protected async import(field: HTMLInputElement): Promise<void> {
    this.preview.set(undefined);
    this.result.set(await this.admin.send<ImportResult>('POST', 'import', this.latest));
    // The button that had the focus has gone.
    field.focus();
  }
}
