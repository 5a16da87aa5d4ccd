import { ChangeDetectionStrategy, Component } from '@angular/core';
import { brickRushRules } from '@breakroom/brick-breaker/rules';
import type { RaceKit } from '@breakroom/runs/playback';
import { RaceField } from '../replay/race-field';
import { injectRushLook } from './canvas/look';

@Component({
  selector: 'br-brick-rush-race',
  imports: [RaceField],
  template: '<br-race-field [look]="look" />',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class RaceView {
  protected readonly look = injectRushLook();
}

export const RACE: RaceKit = { rules: brickRushRules, view: RaceView };
