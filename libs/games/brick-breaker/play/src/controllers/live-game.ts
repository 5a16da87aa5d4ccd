import { DOCUMENT, DestroyRef, computed, inject, signal, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  actionOf,
  statusOf,
  type Action,
  type CommonState,
  type PlayStatus,
} from '@breakroom/brick-breaker/rules/core';
import { attentionLost } from '@breakroom/browser';
import { Speaker, type Activity } from '@breakroom/sound';
import { finalize, take, timer, type Observable, type Subscription } from 'rxjs';
import type { Frame, Pieces } from '../frame';
import { GameLoop, type Session } from './game-loop';
import { hudSignal } from './hud-signal';
import type { Intent } from './intents';

const COUNTDOWN_FROM = 3;
const COUNTDOWN_STEP_MS = 700;
const ACTIVITIES: Readonly<Record<PlayStatus, Activity>> = {
  idle: 'resting',
  playing: 'playing',
  clear: 'playing',
  paused: 'paused',
  gameover: 'resting',
};

/** A `RankedRun`, or a stand-in for a game that has no board. */
export interface GameRun<State, Event> {
  readonly session: Session<State, Event>;
  showTop?(): void;
  notePause?(): void;
  /** False if the player keeps the game. */
  restart(purpose: 'quit' | 'restart'): Promise<boolean>;
}

/** A game being played: intents go in, and frames and a few slow signals come out. */
export class LiveGame<State extends CommonState, Event> {
  private readonly clock = signal<'idle' | 'playing' | 'paused'>('idle');
  private readonly countdownValue = signal<number | undefined>(undefined);
  private counting: Subscription | undefined;

  protected readonly loop: GameLoop<State, Event>;
  protected readonly session: Session<State, Event>;

  readonly frames$: Observable<Frame<State, Event>>;
  readonly status: Signal<PlayStatus>;
  readonly countdown: Signal<number | undefined> = this.countdownValue.asReadonly();

  /** Needs an injection context. */
  constructor(
    private readonly run: GameRun<State, Event>,
    pieces: Pieces<State>,
  ) {
    this.session = run.session;
    this.loop = new GameLoop(run.session, pieces);
    this.frames$ = this.loop.frames$;
    const progress = hudSignal(run.session.updates$, ({ phase }) => ({ phase }));
    this.status = computed(() => statusOf(progress(), this.clock()));
    inject(Speaker).follow(() => ACTIVITIES[this.status()]);

    this.session.updates$.pipe(takeUntilDestroyed()).subscribe(({ cause, state }) => {
      if (cause === 'step') return;
      // A new game, a reload or another tab's save: none of them begins by itself.
      this.counting?.unsubscribe();
      this.clock.set(state.ticks > 0 ? 'paused' : 'idle');
      this.loop.stop();
    });
    attentionLost(inject(DOCUMENT))
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.pause();
      });
    inject(DestroyRef).onDestroy(() => {
      this.pause();
    });
  }

  follow(intent: Intent): void {
    if (intent.type !== 'command') {
      this.loop.steer(intent);
      return;
    }
    const action = actionOf(this.status(), intent.command);
    if (action) this.act(action);
  }

  act(action: Action): void {
    this.counting?.unsubscribe();
    if (action === 'start' || action === 'resume') this.play();
    else if (action === 'launch' || action === 'next-stage') this.launch();
    else if (action === 'pause') this.pause();
    else if (action === 'scores') this.run.showTop?.();
    else void this.giveUp(action);
  }

  /** A button was pressed. A finger is given time to get from Resume back to steering. */
  choose({ action, byTouch }: { action: Action; byTouch: boolean }): void {
    if (action === 'resume' && byTouch) this.resumeAfterCountdown();
    else this.act(action);
  }

  resumeAfterCountdown(): void {
    this.counting?.unsubscribe();
    this.countdownValue.set(COUNTDOWN_FROM);
    this.counting = timer(COUNTDOWN_STEP_MS, COUNTDOWN_STEP_MS)
      .pipe(
        take(COUNTDOWN_FROM),
        finalize(() => {
          this.countdownValue.set(undefined);
        }),
      )
      .subscribe((step) => {
        const remaining = COUNTDOWN_FROM - 1 - step;
        if (remaining > 0) this.countdownValue.set(remaining);
        else this.play();
      });
  }

  protected play(): void {
    this.session.adoptNewerSave();
    this.clock.set('playing');
    this.loop.start();
  }

  private launch(): void {
    this.play();
    this.loop.launch();
  }

  private pause(): void {
    this.counting?.unsubscribe();
    if (this.clock() !== 'playing') return;
    this.clock.set('paused');
    this.loop.stop();
    this.session.save();
    this.run.notePause?.();
  }

  private async giveUp(purpose: 'quit' | 'restart'): Promise<void> {
    const isNew = await this.run.restart(purpose);
    if (isNew && purpose === 'restart' && this.status() === 'idle') this.play();
  }
}
