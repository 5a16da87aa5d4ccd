import { DIALOG_DATA } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { DialogFrame } from '@breakroom/ui/dialog';
import { injectTexts } from '../i18n';
import { Leaderboard } from '../leaderboard/leaderboard';

@Component({
  selector: 'br-top-dialog',
  imports: [DialogFrame, Leaderboard],
  template: `
    <br-dialog-frame [heading]="t('board.title')">
      <!-- With the focus here, keys scroll a list that does not fit. -->
      <div role="region" tabindex="0" [attr.aria-label]="t('board.title')">
        <br-leaderboard [game]="game" />
      </div>
    </br-dialog-frame>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TopDialog {
  protected readonly t = injectTexts();
  protected readonly game = inject<string>(DIALOG_DATA);
}
