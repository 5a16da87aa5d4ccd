import { Injectable, type Signal } from '@angular/core';
import {
  brickBreakerRules,
  type BrickEvent,
  type BrickState,
  type TickInput,
} from '@breakroom/brick-breaker/rules/core';
import { RankedRun } from '@breakroom/web/posting';
import { hudSignal } from '../controllers/hud-signal';
import { LiveGame } from '../controllers/live-game';
import { hudOf, type Hud } from './hud';
import { CLASSIC_LOOK } from './look';

/** A game of Classic. */
@Injectable()
export class GameService extends LiveGame<BrickState, BrickEvent> {
  readonly ranked: RankedRun<BrickState, TickInput, BrickEvent>;
  readonly hud: Signal<Hud> = hudSignal(this.session.updates$, hudOf);

  constructor() {
    const ranked = new RankedRun(brickBreakerRules);
    super(ranked, CLASSIC_LOOK);
    this.ranked = ranked;
  }
}
