import { DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { LOSS_REWARD } from '@breakroom/finger-wag/rules';
import { injectTexts } from '../i18n';
import { SpringDialog } from './spring-dialog';

@Component({
  selector: 'br-forfeit-dialog',
  imports: [SpringDialog],
  template: `
    <br-spring-dialog [heading]="t('forfeit.title')">
      <p class="muted">{{ t('forfeit.warning', { reward }) }}</p>
      <button type="button" class="button primary" (click)="dialog.close(false)">
        {{ t('cancel') }}
      </button>
      <button type="button" class="button" (click)="dialog.close(true)">
        {{ t('battle.forfeit') }}
      </button>
    </br-spring-dialog>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ForfeitDialog {
  protected readonly t = injectTexts();
  protected readonly dialog = inject<DialogRef<boolean>>(DialogRef);
  protected readonly reward = LOSS_REWARD;
}
