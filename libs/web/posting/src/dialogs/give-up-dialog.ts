import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { PlayedRun } from '@breakroom/runs';
import { DialogFrame } from '@breakroom/ui/dialog';
import { Outbox } from '../outbox';
import { injectTexts } from './i18n';

export interface GiveUpQuestion {
  readonly run: PlayedRun;
  readonly purpose: 'restart' | 'quit' | 'practice';
}

export type GiveUpChoice = 'post-first' | 'give-up';

@Component({
  selector: 'br-give-up-dialog',
  imports: [DialogFrame],
  templateUrl: './give-up-dialog.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GiveUpDialog {
  protected readonly t = injectTexts();
  protected readonly dialog = inject<DialogRef<GiveUpChoice>>(DialogRef);
  protected readonly question = inject<GiveUpQuestion>(DIALOG_DATA);
  protected readonly canPost = inject(Outbox).statusOf(this.question.run) === 'unposted';
}
