import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { Run } from '@breakroom/engine';
import { DialogFrame } from '@breakroom/ui/dialog';
import { injectTexts } from '../i18n';
import { Outbox } from '../outbox';

export type RestartChoice = 'post-first' | 'restart';

@Component({
  selector: 'br-restart-dialog',
  imports: [DialogFrame],
  template: `
    <br-dialog-frame [heading]="t('restart.title')">
      <p class="muted">
        {{ t(canPost ? 'restart.unposted' : 'restart.warning', { score: run.score }) }}
      </p>
      @if (canPost) {
        <button type="button" class="button primary" (click)="dialog.close('post-first')">
          {{ t('restart.postFirst') }}
        </button>
      }
      <button
        type="button"
        class="button"
        [class.primary]="!canPost"
        (click)="dialog.close('restart')"
      >
        {{ t(canPost ? 'restart.withoutPosting' : 'restart.confirm') }}
      </button>
      <button type="button" class="button" (click)="dialog.close()">
        {{ t('restart.cancel') }}
      </button>
    </br-dialog-frame>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RestartDialog {
  protected readonly t = injectTexts();
  protected readonly dialog = inject<DialogRef<RestartChoice>>(DialogRef);
  protected readonly run = inject<Run>(DIALOG_DATA);
  protected readonly canPost = inject(Outbox).statusOf(this.run) === 'unposted';
}
