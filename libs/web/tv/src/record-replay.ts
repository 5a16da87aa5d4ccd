import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, effect, input, untracked } from '@angular/core';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { injectOutletInjector } from '@breakroom/ui';
import { SLIDE_SECONDS } from './slide-show';

/** The end stays on screen for this long. */
const END_SECONDS = 4;

/** Plays as much of a run as fits on a slide: its end, or the start of a game that has no fixed pace. */
@Component({
  selector: 'br-record-replay',
  imports: [NgComponentOutlet],
  template: '<ng-container *ngComponentOutlet="player().kit.view; injector: injector()" />',
  styles: `
    :host {
      container-type: size;
      display: grid;
      place-content: center;
    }
  `,
  host: { inert: '', translate: 'no' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RecordReplay {
  readonly player = input.required<ReplayPlayer>();

  protected readonly injector = injectOutletInjector(ReplayPlayer, this.player);

  constructor() {
    effect((onCleanup) => {
      const player = this.player();
      const { inputsPerSecond } = player.kit;
      untracked(() => {
        if (inputsPerSecond)
          player.seek(player.length - inputsPerSecond * (SLIDE_SECONDS.replay - END_SECONDS));
        player.play();
      });
      onCleanup(() => {
        player.pause();
      });
    });
  }
}
