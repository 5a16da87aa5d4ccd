import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { Progress } from '@breakroom/finger-wag/rules';
import { injectTexts } from '../i18n';
import { FILE_NAME, formatFile, readFile, type FileReading } from '../progress/progress-file';
import { ProgressStore } from '../progress/progress.store';
import { SpringDialog } from './spring-dialog';

@Component({
  selector: 'br-file-dialog',
  imports: [SpringDialog],
  template: `
    @let file = reading();
    <br-spring-dialog [heading]="t('menu.file')">
      <p class="note">{{ t('file.intro') }}</p>
      <a class="button" [href]="exportUrl()" [download]="fileName">{{ t('file.export') }}</a>
      <button #choose type="button" class="button" (click)="picker.click()">
        {{ t('file.import') }}
      </button>
      <input #picker hidden type="file" accept=".json,application/json" (change)="read(picker)" />
      <p role="status" [class.fault]="file && !file.ok">{{ message() }}</p>
      @if (file && file.ok) {
        <button
          type="button"
          class="button primary"
          (click)="replace(file.progress); choose.focus()"
        >
          {{ t('file.replace') }}
        </button>
      }
    </br-spring-dialog>
  `,
  styleUrl: './dialogs.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FileDialog {
  private readonly store = inject(ProgressStore);
  private readonly isImported = signal(false);

  protected readonly t = injectTexts();
  protected readonly fileName = FILE_NAME;
  protected readonly reading = signal<FileReading | undefined>(undefined);
  protected readonly exportUrl = computed(
    () => `data:application/json,${encodeURIComponent(formatFile(this.store.progress()))}`,
  );

  protected readonly message = computed(() => {
    const reading = this.reading();
    if (!reading) return this.isImported() ? this.t('file.done') : '';
    if (!reading.ok)
      return `${this.t(`file.${reading.fault}`, { field: reading.field ?? '' })} ${this.t('file.unchanged')}`;
    const { coins, moves } = reading.progress;
    return this.t('file.preview', { coins, moves: Object.keys(moves).length });
  });

  protected async read(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (file) this.reading.set(await readFile(file));
    // Otherwise choosing the same file again, once it is mended, would raise no event.
    picker.value = '';
  }

  protected replace(imported: Progress): void {
    this.store.change(() => imported);
    this.reading.set(undefined);
    this.isImported.set(true);
  }
}
