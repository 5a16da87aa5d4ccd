import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  afterNextRender,
  inject,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Action } from '@breakroom/brick-breaker/rules';
import { ActionBar } from './components/action-bar';
import { FieldMessage } from './components/field-message';
import { FieldView } from './components/field-view';
import { HudView } from './components/hud-view';
import { ResultPanel } from './components/result-panel';
import { GameService } from './controllers/game.service';
import { intents } from './controllers/intents';
import { injectTexts } from './i18n';

@Component({
  selector: 'br-brick-breaker-page',
  imports: [ActionBar, FieldMessage, FieldView, HudView, ResultPanel],
  providers: [GameService],
  templateUrl: './game-page.html',
  styleUrl: './game-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamePage {
  private readonly field = viewChild.required(FieldView);

  protected readonly t = injectTexts();
  protected readonly game = inject(GameService);

  constructor() {
    const intents$ = intents(inject(DOCUMENT), () => this.field().bounds()).pipe(
      takeUntilDestroyed(),
    );
    afterNextRender(() => {
      intents$.subscribe((intent) => {
        this.game.follow(intent);
      });
    });
  }

  protected choose({ action, byTouch }: { action: Action; byTouch: boolean }): void {
    // Space would otherwise go to the button, and not to the game.
    this.field().focus();
    if (action === 'resume' && byTouch) this.game.resumeAfterCountdown();
    else this.game.act(action);
  }
}
