import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { BrickEvent, BrickState, TickInput } from '@breakroom/brick-breaker/rules';
import type { RunUpdate } from '@breakroom/runs';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { map, scan, withLatestFrom, type Observable } from 'rxjs';
import { FieldView } from '../components/field-view';
import { HudView } from '../components/hud-view';
import { hudOf, isSameHud, type Frame } from '../frame';

type Player = ReplayPlayer<BrickState, TickInput, BrickEvent>;
type Pose = Pick<BrickState, 'phase' | 'paddleX'> & Frame['ball'];

interface Motion {
  readonly state: BrickState;
  readonly from: Pose;
  readonly to: Pose;
  /** Gathered until a frame takes them. */
  readonly events: BrickEvent[];
}

@Component({
  selector: 'br-brick-breaker-replay',
  imports: [FieldView, HudView],
  template: `
    <br-hud bestLabel="hud.final" [hud]="hud()" [best]="player.run.score" />
    <br-field [frames]="frames$" />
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
  protected readonly player = inject<Player>(ReplayPlayer);
  protected readonly frames$ = framesOf(this.player);
  protected readonly hud = toSignal(this.player.updates$.pipe(map(({ state }) => hudOf(state))), {
    requireSync: true,
    equal: isSameHud,
  });
}

function framesOf(player: Player): Observable<Frame> {
  const motion$ = player.updates$.pipe(
    scan<RunUpdate<BrickState, BrickEvent>, Motion, undefined>((last, { cause, state, events }) => {
      const to = { ...state.ball, phase: state.phase, paddleX: state.paddleX };
      if (!last || cause !== 'step') return { state, from: to, to, events: [] };
      const from = last.to.phase === to.phase ? last.to : to;
      return { state, from, to, events: [...last.events, ...events] };
    }, undefined),
  );
  return player.frames$.pipe(
    withLatestFrom(motion$, (progress, { state, from, to, events }) => {
      const between = (key: 'x' | 'y' | 'paddleX'): number =>
        from[key] + (to[key] - from[key]) * progress;
      return {
        state,
        events: events.splice(0),
        ball: { x: between('x'), y: between('y') },
        paddleX: between('paddleX'),
        isMoving: player.isPlaying(),
      };
    }),
  );
}
