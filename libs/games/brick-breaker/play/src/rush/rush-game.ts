import type { Signal } from '@angular/core';
import {
  pickInput,
  type Action,
  type RushEvent,
  type RushState,
} from '@breakroom/brick-breaker/rules';
import type { Intent } from '../controllers/intents';
import { LiveGame, type GameRun } from '../controllers/live-game';
import { RUSH_PIECES } from './canvas/look';
import { rushHudSignal, type RushHud } from './hud';

/** A game of Rush, ranked or from the editor. */
export class RushGame extends LiveGame<RushState, RushEvent> {
  readonly hud: Signal<RushHud> = rushHudSignal(this.frames$);

  constructor(run: GameRun<RushState, RushEvent>) {
    super(run, RUSH_PIECES);
  }

  /** The paddle moves on the title too, so that the first serve can be placed. */
  override follow(intent: Intent): void {
    const isTitle = this.status() === 'idle';
    if (isTitle && intent.type === 'hold' && intent.direction !== 0) this.play();
    if (isTitle && (intent.type === 'point' || intent.type === 'drag')) this.loop.preview(intent);
    else super.follow(intent);
  }

  /** One tap starts the game and serves. Only a pick leads on to the next wave. */
  override act(action: Action): void {
    if (action !== 'next-stage') super.act(action === 'start' ? 'launch' : action);
  }

  pick(place: number): void {
    // Another tab may have picked already.
    this.session.adoptNewerSave();
    if (this.status() !== 'clear') return;
    this.loop.stop(this.session.tick(pickInput(place)));
    this.session.save();
    this.play();
  }
}
