import type { Signal } from '@angular/core';
import {
  pickInput,
  type Action,
  type RushEvent,
  type RushState,
} from '@breakroom/brick-breaker/rules';
import { hudSignal } from '../controllers/hud-signal';
import { LiveGame, type GameRun } from '../controllers/live-game';
import { RUSH_PIECES } from './canvas/look';
import { rushHudOf, type RushHud } from './hud';

/** A game of Rush, ranked or from the editor. */
export class RushGame extends LiveGame<RushState, RushEvent> {
  readonly hud: Signal<RushHud> = hudSignal(this.session.updates$, rushHudOf);

  constructor(run: GameRun<RushState, RushEvent>) {
    super(run, RUSH_PIECES);
  }

  /** One tap starts the game and serves. Only a pick leads on to the next wave. */
  override act(action: Action): void {
    if (action !== 'next-stage') super.act(action === 'start' ? 'launch' : action);
  }

  pick(place: number): void {
    // Another tab may have picked already.
    this.session.adoptNewerSave();
    if (this.mode() === 'clear') this.playAndGoOn(pickInput(place));
  }
}
