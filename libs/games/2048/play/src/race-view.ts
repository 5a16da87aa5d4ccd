import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { rulesOfMode, type Direction, type Event2048, type State2048 } from '@breakroom/2048/rules';
import { ReplayPlayer, type RaceKit } from '@breakroom/runs/playback';
import { map } from 'rxjs';
import { BoardView } from './components/board-view';
import { toScenes } from './scene';

@Component({
  selector: 'br-2048-race',
  imports: [BoardView],
  template: '<br-board [scene]="scene()" />',
  styles: ':host { display: block; width: min(100cqw, 100cqh); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class RaceView {
  private readonly player = inject<ReplayPlayer<State2048, Direction, Event2048>>(ReplayPlayer);

  /** Its tiles do not slide, which would draw the eye from the player's own. */
  protected readonly scene = toSignal(
    this.player.updates$.pipe(
      map((update) => ({ ...update, cause: 'resume' as const })),
      toScenes(rulesOfMode(this.player.run.game)),
    ),
    { requireSync: true },
  );
}

export function raceKitOf(mode: string): RaceKit {
  return { rules: rulesOfMode(mode), view: RaceView };
}
