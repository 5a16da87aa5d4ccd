import type { Signal } from '@angular/core';
import {
  TICKS_PER_SECOND,
  comboStepsOf,
  rushMultiplierOf,
  waveOf,
  type PerkId,
  type RushState,
  type Shape,
} from '@breakroom/brick-breaker/rules';
import { merge, partition, throttleTime, type Observable } from 'rxjs';
import { hudSignal } from '../controllers/hud-signal';
import type { Frame } from '../frame';

const REST_MS = 200;
/** From here on the clock is red. */
const HURRY_SECONDS = 10;

export interface RushHud extends Pick<
  RushState,
  'phase' | 'score' | 'lives' | 'combo' | 'wave' | 'waves' | 'isCleared' | 'perks'
> {
  readonly shape: Shape | undefined;
  readonly seconds: number;
  readonly isHurried: boolean;
  readonly multiplier: number;
  /** How full the combo's meter is, from 0 to 1. */
  readonly heat: number;
  readonly offer: readonly PerkId[] | undefined;
}

/** The seconds left, once they are so few that the clock is red. */
export function alarmOf({ ticksLeft, isCleared }: RushState): number | undefined {
  const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  return seconds <= HURRY_SECONDS && !isCleared ? seconds : undefined;
}

/** Twelve balls score on most frames, and laying out the figures that often would cost frames. */
export function rushHudSignal(frames$: Observable<Frame<RushState>>): Signal<RushHud> {
  const [moving$, still$] = partition(frames$, ({ isMoving }) => isMoving);
  return hudSignal(merge(moving$.pipe(throttleTime(REST_MS)), still$), rushHudOf);
}

function rushHudOf(state: RushState): RushHud {
  const { phase, score, lives, combo, wave, waves, isCleared, perks } = state;
  return {
    phase,
    score,
    lives,
    combo,
    wave,
    waves,
    isCleared,
    perks,
    shape: waveOf(state).shape,
    seconds: Math.ceil(state.ticksLeft / TICKS_PER_SECOND),
    isHurried: alarmOf(state) !== undefined,
    multiplier: rushMultiplierOf(state),
    heat: Math.min(1, combo / (comboStepsOf(state).at(-1)?.hits ?? 1)),
    offer: phase === 'clear' ? state.offers[wave - 1] : undefined,
  };
}
