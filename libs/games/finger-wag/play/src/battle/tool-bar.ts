import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import type { BattleEvent, CardPick } from '@breakroom/finger-wag/rules';
import { Icon } from '@breakroom/ui';
import { PostButton, type RankedRun } from '@breakroom/web/posting';
import { GameDialogs } from '../game-dialogs';
import { injectTexts } from '../i18n';
import { Settings } from '../settings';

export type Ranked = Pick<
  RankedRun<unknown, CardPick, BattleEvent>,
  'isHosted' | 'post' | 'postStatus' | 'restart' | 'showTop'
>;

@Component({
  selector: 'br-tool-bar',
  imports: [Icon, PostButton],
  templateUrl: './tool-bar.html',
  styleUrl: './tool-bar.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ToolBar {
  readonly ranked = input.required<Ranked>();
  /** A daily challenge has no way out to label, and offers its top 10 there. */
  readonly leaveLabel = input<string>();
  readonly hasRestart = input(false);
  readonly hasPost = input(false);
  readonly left = output();

  protected readonly t = injectTexts();
  protected readonly dialogs = inject(GameDialogs);
  protected readonly settings = inject(Settings);
}
