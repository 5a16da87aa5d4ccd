import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { RushEvent, RushState, TickInput } from '@breakroom/brick-breaker/rules';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { FieldView } from '../components/field-view';
import { framesOf } from '../replay/frames';
import { injectRushLook } from './canvas/look';
import { rushHudSignal } from './hud';
import { RushHudView } from './rush-hud';

@Component({
  selector: 'br-brick-rush-replay',
  imports: [FieldView, RushHudView],
  template: `
    <br-rush-hud [hud]="hud()" />
    <br-field [frames]="frames$" [look]="look" />
  `,
  styles: `
    :host {
      --field: min(100cqw, (100cqh - 3rem) * 12 / 19);
      display: grid;
      width: max(var(--field), min(100cqw, 17rem));
      overflow: hidden;
      border-radius: var(--radius);
      background: #18213d;
    }
    br-field {
      width: var(--field);
      margin-inline: auto;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RushReplay {
  private readonly player = inject<ReplayPlayer<RushState, TickInput, RushEvent>>(ReplayPlayer);

  protected readonly look = injectRushLook();
  protected readonly frames$ = framesOf(this.player, this.look);
  protected readonly hud = rushHudSignal(this.frames$);
}
