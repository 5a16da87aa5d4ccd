import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject, type Injector } from '@angular/core';
import type { Entry } from '@breakroom/scores/contract';
import { DialogFrame, openDialog } from '@breakroom/ui/dialog';
import { injectTexts } from '../i18n';

type Scope = 'entry' | 'name';

/** Cancel comes first, so that it has the focus. */
@Component({
  selector: 'br-removal-dialog',
  imports: [DialogFrame],
  template: `
    <br-dialog-frame [heading]="t('removal.title')">
      <p>{{ t('removal.warning', { name: entry.name, score: entry.score }) }}</p>
      <button type="button" class="button" (click)="dialog.close()">
        {{ t('removal.cancel') }}
      </button>
      <button type="button" class="button primary" (click)="dialog.close('entry')">
        {{ t('removal.entry') }}
      </button>
      <button type="button" class="button" (click)="dialog.close('name')">
        {{ t('removal.name') }}
      </button>
    </br-dialog-frame>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RemovalDialog {
  protected readonly t = injectTexts();
  protected readonly dialog = inject<DialogRef<Scope>>(DialogRef);
  protected readonly entry = inject<Entry>(DIALOG_DATA);
}

export function askRemoval(injector: Injector, entry: Entry): Promise<Scope | undefined> {
  return openDialog<Scope>(injector, RemovalDialog, entry);
}
