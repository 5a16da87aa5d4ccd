import {
  TICKS_PER_SECOND,
  keepPaddleIn,
  tickInput,
  type CommonState,
  type TickInput,
} from '@breakroom/brick-breaker/rules/core';
import { elapsedFrames$, fixedSteps } from '@breakroom/browser';
import type { RunSession } from '@breakroom/runs';
import { ReplaySubject, type Observable, type Subscription } from 'rxjs';
import { Motion, type Frame, type Pieces } from '../frame';
import type { SteeringIntent } from './intents';
import { Steering } from './steering';

const TICKS_BETWEEN_SAVES = 3 * TICKS_PER_SECOND;

/** What a game needs of its run, whether or not that is saved and ranked. */
export type Session<State, Event> = Pick<
  RunSession<State, TickInput, Event>,
  'state' | 'updates$' | 'tick' | 'save' | 'adoptNewerSave'
>;

/**
 * Ticks the rules at a fixed rate from the frame clock, and draws between ticks. It sleeps whenever
 * nothing would move, and that time is not part of the run.
 */
export class GameLoop<State extends CommonState, Event> {
  private readonly steering: Steering;
  private readonly motion: Motion<State>;
  private readonly frames = new ReplaySubject<Frame<State, Event>>(1);
  private clock: Subscription | undefined;
  private isRunning = false;
  private wantsLaunch = false;
  /** Where the mouse went while the paddle could not follow. */
  private missedPoint: SteeringIntent | undefined;

  readonly frames$: Observable<Frame<State, Event>> = this.frames.asObservable();

  constructor(
    private readonly session: Session<State, Event>,
    pieces: Pieces<State>,
  ) {
    this.motion = new Motion(pieces);
    this.steering = new Steering(pieces.field.paddle.keySpeed, (x) =>
      keepPaddleIn(pieces.field, x, pieces.paddleWidthOf(session.state)),
    );
  }

  start(): void {
    this.isRunning = true;
    if (this.missedPoint) this.steering.follow(this.missedPoint);
    this.missedPoint = undefined;
    this.wake();
  }

  /** Shows the state exactly as it stands. */
  stop(events: readonly Event[] = []): void {
    this.isRunning = false;
    this.wantsLaunch = false;
    this.sleep();
    this.steering.stopAt(this.session.state.paddleX);
    this.motion.record(this.session.state, false);
    this.emitFrame(events, 1);
  }

  launch(): void {
    this.wantsLaunch = true;
    this.start();
  }

  steer(intent: SteeringIntent): void {
    const canSteer = this.isRunning && this.session.state.phase !== 'clear';
    this.missedPoint = !canSteer && intent.type === 'point' ? intent : undefined;
    // Keys are tracked through a pause, so that one let go meanwhile does not stick.
    if (canSteer || intent.type === 'hold') this.steering.follow(intent);
    if (canSteer) this.wake();
  }

  /** Shows where a pointer would put the paddle, and plays no tick, so that no game is under way. */
  preview(intent: SteeringIntent): void {
    this.steering.follow(intent);
    this.emitFrame([], 1);
  }

  private wake(): void {
    this.steering.plan(this.session.state.paddleX);
    if (this.clock || !this.hasWork()) return;

    this.motion.record(this.session.state, false);
    this.clock = elapsedFrames$
      .pipe(fixedSteps(TICKS_PER_SECOND))
      .subscribe(({ count, progress }) => {
        const events: Event[] = [];
        for (let done = 0; done < count && this.hasWork(); done++) events.push(...this.tick());
        if (!this.hasWork()) this.sleep();
        this.emitFrame(events, this.clock ? progress : 1);
      });
  }

  private sleep(): void {
    this.clock?.unsubscribe();
    this.clock = undefined;
  }

  private hasWork(): boolean {
    const { phase, paddleX } = this.session.state;
    if (!this.isRunning || phase === 'over') return false;
    return (
      phase === 'flight' ||
      this.wantsLaunch ||
      (phase === 'serve' && this.steering.target !== paddleX)
    );
  }

  private tick(): readonly Event[] {
    const { state } = this.session;
    const phaseBefore = state.phase;
    const events = this.session.tick(tickInput(this.steering.target, this.wantsLaunch));
    this.wantsLaunch = false;
    this.steering.plan(state.paddleX);

    this.motion.record(state, true);
    if (state.phase !== phaseBefore || state.ticks % TICKS_BETWEEN_SAVES === 0) this.session.save();
    return events;
  }

  private emitFrame(events: readonly Event[], progress: number): void {
    const { state } = this.session;
    const isSteered = state.phase === 'serve' || state.phase === 'flight';
    const paddleX = isSteered ? this.steering.shownX(state.paddleX, progress) : state.paddleX;
    this.frames.next({
      state,
      events,
      paddleX,
      placeOf: this.motion.placesAt(state, progress, paddleX),
      isMoving: this.clock !== undefined,
    });
  }
}
