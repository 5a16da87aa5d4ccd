import {
  ChangeDetectionStrategy,
  Component,
  InjectionToken,
  computed,
  effect,
  inject,
  untracked,
} from '@angular/core';
import { Icon, injectFormats } from '@breakroom/ui';
import { injectAsk } from '@breakroom/ui/dialog';
import { ActionBar } from '../components/action-bar';
import { injectTexts } from '../i18n';
import { injectRushTexts } from '../rush/i18n';
import { RushGame } from '../rush/rush-game';
import { RushScreen } from '../rush/rush-screen';
import { Drafts } from './drafts';
import { injectEditorTexts } from './i18n';
import { ShareLink } from './share-link';
import type { Stage } from './stage';
import { stageRun } from './stage-run';

export interface StageToPlay extends Stage {
  /** The score to beat, which a link has and one's own draft has not. */
  readonly score?: number;
  readonly edit: () => void;
}

export const STAGE_TO_PLAY = new InjectionToken<StageToPlay>('StageToPlay');

/** Plays a draft, or the stage in a link. */
@Component({
  selector: 'br-stage-game',
  imports: [ActionBar, Icon, RushScreen, ShareLink],
  templateUrl: './stage-game.html',
  styleUrl: './stage-game.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StageGame {
  private readonly ask = injectAsk();

  protected readonly t = injectEditorTexts();
  protected readonly common = injectTexts();
  protected readonly rush = injectRushTexts();
  protected readonly formats = injectFormats();
  protected readonly stage = inject(STAGE_TO_PLAY);
  protected readonly isOwn = this.stage.score === undefined;
  protected readonly game: RushGame = new RushGame(
    stageRun(this.stage.wall, {
      confirmGivingUp: () => this.confirmGivingUp(),
      quit: () => {
        if (this.isOwn) this.stage.edit();
      },
    }),
  );
  protected readonly title = computed(() => this.stage.title.trim() || this.t('untitled'));
  protected readonly verdict = computed(() => {
    const { isCleared, lives, score } = this.game.hud();
    if (isCleared && score > (this.stage.score ?? Infinity)) return this.t('beaten');
    if (isCleared) return this.rush('cleared');
    return lives > 0 ? this.rush('timeUp') : this.common('gameover');
  });

  constructor() {
    const drafts = inject(Drafts);
    effect(() => {
      if (!this.isOwn || this.game.status() !== 'gameover') return;
      untracked(() => {
        const { isCleared, score } = this.game.hud();
        if (isCleared) drafts.recordClear(this.stage.wall, score);
      });
    });
  }

  private async confirmGivingUp(): Promise<boolean> {
    const { t } = this;
    const answers = [{ id: 'give-up', label: t('giveUp'), isFinal: true }];
    return !!(await this.ask({ heading: t('giveUp.title'), lines: [t('giveUp.line')], answers }));
  }
}
