import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { CommonState } from '@breakroom/brick-breaker/rules/core';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { auditTime, map } from 'rxjs';
import type { Look } from '../canvas/look';
import type { GameEvent } from '../canvas/renderer';
import { FieldView } from '../components/field-view';
import type { Frame } from '../frame';

/** Seen from the corner of the eye, it can leave most frames to the player's own field. */
const FRAME_MS = 40;

/** The other run's field in a race, with no effects. */
@Component({
  selector: 'br-race-field',
  imports: [FieldView],
  template: '<br-field [frames]="frames$" [look]="look()" [isSilent]="true" />',
  styles: `
    :host {
      display: block;
      width: min(100cqw, 100cqh * var(--ratio));
      overflow: hidden;
      border-radius: 0.4rem;
    }
  `,
  host: { '[style.--ratio]': 'look().field.width / look().field.height' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceField<State extends CommonState, Event extends GameEvent> {
  readonly look = input.required<Look<State, Event>>();

  protected readonly frames$ = inject<ReplayPlayer<State>>(ReplayPlayer).updates$.pipe(
    auditTime(FRAME_MS),
    map(({ state }): Frame<State, Event> => ({
      state,
      events: [],
      paddleX: state.paddleX,
      placeOf: (body) => body,
      isMoving: false,
    })),
  );
}
