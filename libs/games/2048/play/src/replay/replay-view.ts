import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { rulesOfMode, type Direction, type Event2048, type State2048 } from '@breakroom/2048/rules';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { Icon, injectLazyDialogs } from '@breakroom/ui';
import { BoardView } from '../components/board-view';
import { ScoreBoard } from '../components/score-board';
import { presentMoves } from '../controllers/presentation';
import { injectTexts } from '../i18n';
import { toScenes } from '../scene';

@Component({
  selector: 'br-2048-replay',
  imports: [BoardView, Icon, ScoreBoard],
  template: `
    <br-score-board
      bestLabel="final"
      [scene]="scene()"
      [score]="scene().score"
      [best]="player.run.score"
    />
    <button type="button" class="button" (click)="review()">
      <br-icon name="chart" />{{ t('review') }}
    </button>
    <br-board [scene]="scene()" />
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0.5rem;
      width: min(100cqw, 100cqh - 4.75rem, 36rem);
    }
    .button {
      flex-direction: column;
      gap: 0.1rem;
      padding-inline: 0.5rem;
      font-size: 0.75rem;
    }
    br-board {
      grid-column: 1 / -1;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayView {
  private readonly openReview = injectLazyDialogs(() => import('../review'));

  protected readonly t = injectTexts();
  protected readonly player = inject<ReplayPlayer<State2048, Direction, Event2048>>(ReplayPlayer);
  private readonly scenes$ = this.player.updates$.pipe(toScenes(rulesOfMode(this.player.run.game)));
  protected readonly scene = toSignal(this.scenes$, { requireSync: true });

  constructor() {
    presentMoves(this.scenes$);
  }

  /** A run on an open daily board is shown only to its own player, once their try is over. */
  protected review(): void {
    this.player.pause();
    void this.openReview(({ reviewPostedRun }, injector) =>
      reviewPostedRun(injector, this.player.run),
    );
  }
}
