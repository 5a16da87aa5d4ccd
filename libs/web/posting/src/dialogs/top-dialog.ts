import { DIALOG_DATA } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { Board } from '@breakroom/engine';
import { injectFormats } from '@breakroom/ui';
import { DialogFrame } from '@breakroom/ui/dialog';
import { Leaderboard } from '@breakroom/web/boards';
import { AutoPostChoice } from './auto-post-choice';
import { injectTexts } from './i18n';

@Component({
  selector: 'br-top-dialog',
  imports: [AutoPostChoice, DialogFrame, Leaderboard],
  template: `
    <br-dialog-frame
      [heading]="board.day ? t('top.daily', { day: formats.day(board.day) }) : t('top.title')"
    >
      <!-- With the focus here, keys scroll a list that does not fit. -->
      <div role="region" tabindex="0" [attr.aria-label]="t('top.title')">
        <br-leaderboard [board]="board" />
      </div>
      <br-auto-post-choice />
    </br-dialog-frame>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TopDialog {
  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly board = inject<Board>(DIALOG_DATA);
}
