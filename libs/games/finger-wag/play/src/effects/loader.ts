import { Injectable, InjectionToken, inject, type Signal } from '@angular/core';
import { prefersReducedMotion } from '@breakroom/browser';
import { EMPTY, concat, ignoreElements, timer, type Observable } from 'rxjs';
import { loadIcons } from '../art';
import { Settings } from '../settings';
import type * as Show from './show';
import type { Mood } from './timing';

const PLAIN_IMPACT_MS = 500;
const PLAIN_REST_MS = 600;

/** How much faster than normal effects play: the player's setting, or a replay's speed. */
export const PACE = new InjectionToken<Signal<number>>('Pace', {
  factory: () => inject(Settings).pace,
});

/** Fetches GSAP, the effects and the icons once the game is on screen. The game is whole without them. */
@Injectable({ providedIn: 'root' })
export class Effects {
  private readonly pace = inject(PACE);
  private show: typeof Show | undefined;
  private icons: readonly HTMLImageElement[] | undefined;

  load(): void {
    this.icons ??= loadIcons();
    import('./show').then(
      (show) => (this.show = show),
      () => undefined,
    );
  }

  /** Plays an effect at the chosen speed, or in its place leaves time to read the log. */
  play(effect: (show: typeof Show, mood: Mood) => Observable<unknown>): Observable<unknown> {
    const pace = this.pace();
    if (pace === Infinity) return EMPTY;
    if (this.show) return effect(this.show, { pace, isCalm: prefersReducedMotion() });
    return concat(
      timer(PLAIN_IMPACT_MS / pace),
      timer(PLAIN_REST_MS / pace).pipe(ignoreElements()),
    );
  }
}
