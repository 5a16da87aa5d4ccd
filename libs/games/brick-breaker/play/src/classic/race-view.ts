import { ChangeDetectionStrategy, Component } from '@angular/core';
import { brickBreakerRules } from '@breakroom/brick-breaker/rules/core';
import type { RaceKit } from '@breakroom/runs/playback';
import { RaceField } from '../replay/race-field';
import { CLASSIC_LOOK } from './look';

@Component({
  selector: 'br-brick-breaker-race',
  imports: [RaceField],
  template: '<br-race-field [look]="look" />',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class RaceView {
  protected readonly look = CLASSIC_LOOK;
}

export const RACE: RaceKit = { rules: brickBreakerRules, view: RaceView };
