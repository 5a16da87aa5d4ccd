import {
  DOCUMENT,
  DestroyRef,
  Injectable,
  computed,
  inject,
  signal,
  type Signal,
} from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import {
  actionOf,
  brickBreakerRules,
  modeOf,
  type Action,
  type Mode,
} from '@breakroom/brick-breaker/rules';
import { attentionLost } from '@breakroom/browser';
import { RankedRun } from '@breakroom/scores/client';
import { finalize, map, take, timer, type Observable, type Subscription } from 'rxjs';
import { hudOf, isSameHud, type Frame, type Hud } from '../frame';
import { GameLoop } from './game-loop';
import type { Intent } from './intents';

const COUNTDOWN_FROM = 3;
const COUNTDOWN_STEP_MS = 700;

/** The live game: intents go in, and frames and a few slow signals come out. */
@Injectable()
export class GameService {
  readonly ranked = new RankedRun(brickBreakerRules);

  private readonly session = this.ranked.session;
  private readonly loop = new GameLoop(this.session);
  private readonly clock = signal<'idle' | 'playing' | 'paused'>('idle');
  private readonly countdownValue = signal<number | undefined>(undefined);
  private counting: Subscription | undefined;

  readonly frames$: Observable<Frame> = this.loop.frames$;
  /** The one signal that a tick writes, and only when something in it has changed. */
  readonly hud: Signal<Hud> = toSignal(
    this.session.updates$.pipe(map(({ state }) => hudOf(state))),
    {
      requireSync: true,
      equal: isSameHud,
    },
  );
  readonly mode: Signal<Mode> = computed(() => modeOf(this.hud(), this.clock()));
  readonly countdown: Signal<number | undefined> = this.countdownValue.asReadonly();

  constructor() {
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
    const action = actionOf(this.mode(), intent.command);
    if (action) this.act(action);
  }

  act(action: Action): void {
    this.counting?.unsubscribe();
    if (action === 'start' || action === 'resume') this.play();
    else if (action === 'launch' || action === 'next-stage') this.launch();
    else if (action === 'pause') this.pause();
    else if (action === 'scores') this.ranked.showTop();
    else void this.giveUp(action);
  }

  /** Gives a finger time to get from the button back to steering. */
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

  private play(): void {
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
  }

  private async giveUp(purpose: 'quit' | 'restart'): Promise<void> {
    const isNew = await this.ranked.restart(purpose);
    if (isNew && purpose === 'restart' && this.mode() === 'idle') this.play();
  }
}
