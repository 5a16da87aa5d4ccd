import { ChangeDetectionStrategy, Component, computed, inject, viewChild } from '@angular/core';
import type { Action } from '@breakroom/brick-breaker/rules/core';
import { mediaMatches } from '@breakroom/browser';
import { ShownRuns } from '@breakroom/web/posting';
import { ModeSwitch } from '@breakroom/web/site';
import { ActionBar } from '../components/action-bar';
import { FieldMessage } from '../components/field-message';
import { FieldView, followField } from '../components/field-view';
import { ResultPanel } from '../components/result-panel';
import { injectDevice } from '../controllers/device';
import { injectTexts } from '../i18n';
import { GameService } from './game.service';
import { HudView } from './hud-view';
import { CLASSIC_LOOK } from './look';
import { messageOf } from './messages';
import { TouchPad } from './touch-pad';

@Component({
  selector: 'br-brick-breaker-page',
  imports: [ActionBar, FieldMessage, FieldView, HudView, ModeSwitch, ResultPanel, TouchPad],
  providers: [GameService],
  templateUrl: './game-page.html',
  styleUrl: './game-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamePage {
  private readonly field = viewChild.required(FieldView);
  private readonly device = injectDevice();

  protected readonly t = injectTexts();
  protected readonly game = inject(GameService);
  protected readonly isTouchScreen = mediaMatches('(pointer: coarse)');
  protected readonly look = CLASSIC_LOOK;
  protected readonly message = computed(() =>
    messageOf(this.t, this.game.status(), this.game.hud(), this.device()),
  );

  constructor() {
    inject(ShownRuns).show({
      ranked: this.game.ranked,
      score: () => this.game.hud().score,
      isOver: () => this.game.status() === 'gameover',
    });
    followField(this.field, (intent) => {
      this.game.follow(intent);
    });
  }

  protected choose(choice: { action: Action; byTouch: boolean }): void {
    this.field().focus();
    this.game.choose(choice);
  }
}
