import { DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { injectTexts } from '../i18n';
import { Icon } from '../icon';
import { DIALOG_TITLE_ID } from './open-dialog';

/** The close button comes last, so that a dialog opens with its own first control focused. */
@Component({
  selector: 'br-dialog-frame',
  imports: [Icon],
  template: `
    <h2 [id]="titleId">{{ heading() }}</h2>
    <div class="body"><ng-content /></div>
    <button
      type="button"
      class="icon-button"
      [attr.aria-label]="t('close')"
      (click)="dialog.close()"
    >
      <br-icon name="close" />
    </button>
  `,
  styleUrl: './dialog-frame.css',
  host: { class: 'surface' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DialogFrame {
  readonly heading = input.required<string>();

  protected readonly t = injectTexts();
  protected readonly dialog = inject(DialogRef);
  protected readonly titleId = DIALOG_TITLE_ID;
}
