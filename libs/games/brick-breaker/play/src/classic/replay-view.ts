import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { BrickEvent, BrickState, TickInput } from '@breakroom/brick-breaker/rules/core';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { FieldView } from '../components/field-view';
import { hudSignal } from '../controllers/hud-signal';
import { framesOf } from '../replay/frames';
import { hudOf } from './hud';
import { HudView } from './hud-view';
import { CLASSIC_LOOK } from './look';

@Component({
  selector: 'br-brick-breaker-replay',
  imports: [FieldView, HudView],
  template: `
    <br-hud bestLabel="hud.final" [hud]="hud()" [best]="player.run.score" />
    <br-field [frames]="frames$" [look]="look" />
  `,
  styles: `
    :host {
      --hud-height: 6.5rem;
      display: grid;
      width: min(100cqw, (100cqh - var(--hud-height)) * 4 / 3, 800px);
      overflow: hidden;
      border-radius: var(--radius) var(--radius) 0 0;
      background: #18213d;
    }
    @container (min-width: 30rem) and (min-height: 27rem) {
      :host {
        --hud-height: 3.75rem;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayView {
  protected readonly player = inject<ReplayPlayer<BrickState, TickInput, BrickEvent>>(ReplayPlayer);
  protected readonly look = CLASSIC_LOOK;
  protected readonly frames$ = framesOf(this.player, CLASSIC_LOOK);
  protected readonly hud = hudSignal(this.player.updates$, hudOf);
}
