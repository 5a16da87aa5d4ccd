import {
  TICKS_PER_SECOND,
  tickInput,
  type BrickEvent,
  type BrickState,
  type TickInput,
} from '@breakroom/brick-breaker/rules';
import { elapsedFrames$, fixedSteps } from '@breakroom/browser';
import type { RunSession } from '@breakroom/runs';
import { ReplaySubject, type Observable, type Subscription } from 'rxjs';
import type { Frame, Point } from '../frame';
import type { SteeringIntent } from './intents';
import { Steering } from './steering';

const TICKS_BETWEEN_SAVES = 3 * TICKS_PER_SECOND;

/** Ticks the rules from the frame clock, and sleeps whenever nothing would move. */
export class GameLoop {
  private readonly steering = new Steering();
  private readonly frames = new ReplaySubject<Frame>(1);
  private clock: Subscription | undefined;
  private isRunning = false;
  private wantsLaunch = false;
  /** Where the mouse went while the paddle could not follow. */
  private missedPoint: SteeringIntent | undefined;
  private lastBall: Point = { x: 0, y: 0 };

  readonly frames$: Observable<Frame> = this.frames.asObservable();

  constructor(private readonly session: RunSession<BrickState, TickInput, BrickEvent>) {}

  start(): void {
    this.isRunning = true;
    if (this.missedPoint) this.steering.follow(this.missedPoint);
    this.missedPoint = undefined;
    this.wake();
  }

  /** Shows the state exactly as it stands. */
  stop(): void {
    this.isRunning = false;
    this.wantsLaunch = false;
    this.sleep();
    this.steering.stopAt(this.session.state.paddleX);
    this.emitFrame([], 1);
  }

  launch(): void {
    this.wantsLaunch = this.session.state.phase !== 'flight';
    this.start();
  }

  steer(intent: SteeringIntent): void {
    const canSteer = this.isRunning && this.session.state.phase !== 'clear';
    this.missedPoint = !canSteer && intent.type === 'point' ? intent : undefined;
    // Keys are tracked through a pause, so that one let go meanwhile does not stick.
    if (canSteer || intent.type === 'hold') this.steering.follow(intent);
    if (canSteer) this.wake();
  }

  private wake(): void {
    const { paddleX, ball } = this.session.state;
    this.steering.plan(paddleX);
    if (this.clock || !this.hasWork()) return;

    this.lastBall = { ...ball };
    this.clock = elapsedFrames$
      .pipe(fixedSteps(TICKS_PER_SECOND))
      .subscribe(({ count, progress }) => {
        const events: BrickEvent[] = [];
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

  private tick(): readonly BrickEvent[] {
    const { state } = this.session;
    const phaseBefore = state.phase;
    this.lastBall = { ...state.ball };
    const events = this.session.tick(tickInput(this.steering.target, this.wantsLaunch));
    this.wantsLaunch = false;
    this.steering.plan(state.paddleX);

    if (state.phase !== phaseBefore) this.lastBall = { ...state.ball };
    if (state.phase !== phaseBefore || state.ticks % TICKS_BETWEEN_SAVES === 0) this.session.save();
    return events;
  }

  private emitFrame(events: readonly BrickEvent[], progress: number): void {
    const { state } = this.session;
    const isRiding = state.phase === 'serve';
    const isSteered = isRiding || state.phase === 'flight';
    const paddleX = isSteered ? this.steering.shownX(state.paddleX, progress) : state.paddleX;
    const between = (axis: keyof Point): number =>
      this.lastBall[axis] + (state.ball[axis] - this.lastBall[axis]) * progress;

    this.frames.next({
      state,
      events,
      paddleX,
      ball: { x: isRiding ? paddleX : between('x'), y: between('y') },
      isMoving: this.clock !== undefined,
    });
  }
}
