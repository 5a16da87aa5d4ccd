import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Direction, Event2048, State2048 } from '@breakroom/2048/rules';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { shareReplay } from 'rxjs';
import { BoardView } from '../components/board-view';
import { ScoreBoard } from '../components/score-board';
import { presentMoves } from '../controllers/presentation';
import { toScenes } from '../scene';
import { rulesOfMode } from '../sizes';

@Component({
  selector: 'br-2048-replay',
  imports: [BoardView, ScoreBoard],
  template: `
    <br-score-board
      bestLabel="final"
      [scene]="scene()"
      [score]="scene().score"
      [best]="player.run.score"
    />
    <br-board [scene]="scene()" />
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.5rem;
      width: min(100cqw, 100cqh - 4.75rem, 36rem);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayView {
  protected readonly player = inject<ReplayPlayer<State2048, Direction, Event2048>>(ReplayPlayer);
  private readonly scenes$ = this.player.updates$.pipe(
    toScenes(rulesOfMode(this.player.run.game)),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  protected readonly scene = toSignal(this.scenes$, { requireSync: true });

  constructor() {
    presentMoves(this.scenes$);
  }
}
