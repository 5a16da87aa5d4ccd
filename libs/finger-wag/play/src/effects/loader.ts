import { Injectable, inject } from '@angular/core';
import { prefersReducedMotion } from '@breakroom/browser';
import { EMPTY, concat, ignoreElements, timer, type Observable } from 'rxjs';
import { PACE, Settings } from '../settings';
import type * as Show from './show';

const PLAIN_IMPACT_MS = 500;
const PLAIN_REST_MS = 600;

/** Fetches GSAP and the effects once the game is on screen. The game is whole without them. */
@Injectable({ providedIn: 'root' })
export class Effects {
  private readonly settings = inject(Settings);
  private show: typeof Show | undefined;

  load(): void {
    import('./show').then(
      (show) => (this.show = show),
      () => undefined,
    );
  }

  /** Plays an effect at the chosen speed, or in its place leaves time to read the log. */
  play(effect: (show: typeof Show, mood: Show.Mood) => Observable<unknown>): Observable<unknown> {
    const pace = PACE[this.settings.speed()];
    if (pace === Infinity) return EMPTY;
    if (this.show) return effect(this.show, { pace, isCalm: prefersReducedMotion() });
    return concat(
      timer(PLAIN_IMPACT_MS / pace),
      timer(PLAIN_REST_MS / pace).pipe(ignoreElements()),
    );
  }
}
