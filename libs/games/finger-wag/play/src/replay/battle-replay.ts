import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  viewChild,
} from '@angular/core';
import type { BattleEvent, CardPick } from '@breakroom/finger-wag/rules';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { BattleLog } from '../battle/battle-log';
import { HandView } from '../battle/hand-view';
import { playOnStage } from '../battle/play-on-stage';
import type { Playback, Script } from '../battle/playback';
import { StageView } from '../battle/stage-view';
import { Effects, PACE } from '../effects/loader';
import { injectTexts } from '../i18n';

/** A battle in a replay of any mode. */
@Component({
  selector: 'br-battle-replay',
  imports: [BattleLog, HandView, StageView],
  providers: [Effects, { provide: PACE, useFactory: () => inject(ReplayPlayer).speed }],
  templateUrl: './battle-replay.html',
  styleUrls: ['../storybook.css', './battle-replay.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleReplay {
  readonly playback = input.required<Playback>();
  readonly script = input.required<Script>();
  readonly caption = input.required<string>();

  private readonly stage = viewChild.required(StageView);

  protected readonly t = injectTexts();
  protected readonly player = inject<ReplayPlayer<unknown, CardPick, BattleEvent>>(ReplayPlayer);
  protected readonly latest = computed(() => this.playback().latestOf(this.script()));

  constructor() {
    playOnStage(this.playback, this.script, this.stage);
  }
}
