import { computed, signal, type Signal, type Type } from '@angular/core';
import { elapsedFrames$, fixedSteps } from '@breakroom/browser';
import { rulesOfVersion, type Rules, type Run } from '@breakroom/engine';
import { BehaviorSubject, ReplaySubject, type Observable, type Subscription } from 'rxjs';
import type { RunUpdate } from '../run-session';
import { Timeline } from './timeline';

/** One tick is too small a step to see. */
const STEP_SECONDS = 0.5;

/** What a game gives the replay viewer. */
export interface ReplayKit {
  /** The latest version, which leads to the earlier ones. */
  readonly rules: Rules;
  /** A component that injects the `ReplayPlayer`. */
  readonly view: Type<unknown>;
  /** Without it, the view calls `advance` when it has shown the last input. */
  readonly inputsPerSecond?: number;
  /** Whether a position is told as a time, and not as a count of moves. */
  readonly isTimed?: boolean;
}

/** What a game gives a race. Its view is small and silent. */
export interface RaceKit extends Pick<ReplayKit, 'rules' | 'view'> {
  /** How far a game has got, where a count of inputs would not keep two of them level. */
  progressOf?(state: unknown): number;
}

/** Plays a stored run to a game's own view. It knows no storage, so it touches no save. */
export class ReplayPlayer<State = unknown, Input = unknown, Event = unknown> {
  private readonly rules: Rules<State, Input, Event>;
  private readonly timeline: Timeline<State, Input, Event>;
  private readonly updates = new ReplaySubject<RunUpdate<State, Event>>(1);
  private readonly frames = new BehaviorSubject(1);
  private readonly transport = signal({ position: 0, speed: 1, isPlaying: false });
  private clock: Subscription | undefined;

  /** Each step changes it in place. */
  state: State;

  /** Synchronous, and begins with the latest. After a jump, the events are the last input's. */
  readonly updates$: Observable<RunUpdate<State, Event>> = this.updates.asObservable();
  /** Once for each picture: how far it is from the state before to the latest, from 0 to 1. */
  readonly frames$: Observable<number> = this.frames.asObservable();
  readonly position: Signal<number> = computed(() => this.transport().position);
  readonly speed: Signal<number> = computed(() => this.transport().speed);
  readonly isPlaying: Signal<boolean> = computed(() => this.transport().isPlaying);
  readonly hasEnded: Signal<boolean> = computed(() => this.position() === this.length);
  readonly nextInput: Signal<Input | undefined> = computed(
    () => this.timeline.inputs[this.position()],
  );

  constructor(
    readonly kit: ReplayKit,
    readonly run: Run,
  ) {
    this.rules = (rulesOfVersion(kit.rules, run.rules) ?? kit.rules) as Rules<State, Input, Event>;
    this.timeline = new Timeline(this.rules, run);
    this.state = this.jumpTo(0);
  }

  get score(): number {
    return this.rules.score(this.state);
  }

  get length(): number {
    return this.timeline.inputs.length;
  }

  play(): void {
    if (this.hasEnded()) this.seek(0);
    this.change({ isPlaying: true });
  }

  pause(): void {
    this.change({ isPlaying: false });
    this.frames.next(1);
  }

  setSpeed(speed: number): void {
    this.change({ speed });
  }

  seek(position: number): void {
    this.state = this.jumpTo(Math.max(0, Math.min(this.length, position)));
    if (this.hasEnded()) this.pause();
    else this.frames.next(1);
  }

  step(direction: 1 | -1): void {
    const { isTimed, inputsPerSecond = 1 } = this.kit;
    if (isTimed) this.seek(this.position() + direction * inputsPerSecond * STEP_SECONDS);
    else if (direction > 0) this.advance();
    else this.seek(this.position() - 1);
    this.pause();
  }

  advance(): void {
    const input = this.nextInput();
    if (input === undefined) {
      this.pause();
      return;
    }
    const events: Event[] = [];
    this.rules.step(this.state, input, (event) => events.push(event));
    this.transport.update((now) => ({ ...now, position: now.position + 1 }));
    this.updates.next({ cause: 'step', state: this.state, events });
  }

  private jumpTo(position: number): State {
    const events: Event[] = [];
    const state = this.timeline.stateAt(position, (event) => events.push(event));
    this.transport.update((now) => ({ ...now, position }));
    this.updates.next({ cause: 'resume', state, events });
    return state;
  }

  private change(fields: { speed?: number; isPlaying?: boolean }): void {
    this.transport.update((now) => ({ ...now, ...fields }));
    this.clock?.unsubscribe();
    const { inputsPerSecond } = this.kit;
    if (!this.isPlaying() || !inputsPerSecond) return;

    this.clock = elapsedFrames$
      .pipe(fixedSteps(inputsPerSecond * this.speed()))
      .subscribe(({ count, progress }) => {
        for (let done = 0; done < count; done++) this.advance();
        if (this.isPlaying()) this.frames.next(progress);
      });
  }
}
