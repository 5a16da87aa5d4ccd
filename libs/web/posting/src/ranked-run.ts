import { computed, inject, type Signal } from '@angular/core';
import { takeUntilDestroyed, toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { Rules } from '@breakroom/engine';
import { SET_GAME, injectRunSession, type RunSession } from '@breakroom/runs';
import { Identity } from '@breakroom/web/players';
import { auditTime, filter, fromEvent, map, merge } from 'rxjs';
import { AutoPost } from './auto-post';
import { Outbox, type PostStatus } from './outbox';
import { ScoreDialogs } from './score-dialogs';

/**
 * A mode's game, from start or resume to its place on a board. Every mode plays through one.
 * Posting runs one way from here: `ScoreDialogs` or `AutoPost`, then `Outbox`, then `PostingApi`.
 * A daily try is posted by the page around it, its `TryHost`.
 * Needs an injection context.
 */
export class RankedRun<State, Input, Event> {
  private readonly dialogs = inject(ScoreDialogs);
  private readonly setGame = inject(SET_GAME, { optional: true });
  private readonly tryHost = this.setGame?.kind === 'try' ? this.setGame.host : undefined;
  private readonly host = this.setGame && 'host' in this.setGame ? this.setGame.host : undefined;

  readonly session: RunSession<State, Input, Event>;
  readonly postStatus: Signal<PostStatus>;
  /** The player's own game, and not a daily challenge or a race. */
  readonly isFreePlay: boolean = !this.setGame;
  /** A daily try and a race have no undo, hint or review. */
  readonly isHosted: boolean = !!this.host;
  readonly isTry: boolean = !!this.tryHost;
  readonly isRace: boolean = this.setGame?.kind === 'race';

  constructor(rules: Rules<State, Input, Event>) {
    const outbox = inject(Outbox);
    const session = (this.session = injectRunSession(rules));
    // Not the whole run, which would be encoded on every tick.
    const standing$ = session.updates$.pipe(
      map(({ state }) => {
        const { seed, isPractice } = session;
        return {
          seed,
          isPractice,
          score: session.rules.score(state),
          isOver: session.rules.isOver(state),
        };
      }),
    );
    const standing = toSignal(standing$, {
      requireSync: true,
      equal: (a, b) =>
        a.score === b.score &&
        a.seed === b.seed &&
        a.isPractice === b.isPractice &&
        a.isOver === b.isOver,
    });
    this.postStatus = computed(() => {
      if (this.host) return standing().isOver ? 'result' : 'hosted';
      return outbox.statusOf({ ...session.board, ...standing() });
    });
    this.host?.follow(session);
    if (this.setGame) return;

    // Another device may have posted this game.
    merge(
      session.updates$.pipe(filter(({ cause }) => cause === 'resume')),
      toObservable(inject(Identity).ownQuery),
      fromEvent(window, 'focus'),
      fromEvent(window, 'online'),
    )
      .pipe(auditTime(0), takeUntilDestroyed())
      .subscribe(() => {
        if (!['empty', 'practice'].includes(this.postStatus()))
          void outbox.check({ ...session.board, ...standing() });
      });

    const autoPost = inject(AutoPost);
    session.updates$
      .pipe(
        filter(({ cause, state }) => cause === 'step' && session.rules.isOver(state)),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        if (this.postStatus() === 'unposted') autoPost.post(session.run, { isAtEnd: true });
      });
  }

  post(): void {
    if (this.host) this.host.showResult();
    else void this.dialogs.post(this.session.run);
  }

  notePause(): void {
    this.tryHost?.postNow();
  }

  showTop(): void {
    void this.dialogs.showTop(this.session.board);
  }

  share(text: string): void {
    void this.dialogs.share(text, this.session.run);
  }

  /** Asks first if a game or a score would be lost. Returns false if the player keeps the game. */
  async restart(purpose: 'restart' | 'quit' = 'restart'): Promise<boolean> {
    if (this.tryHost) {
      if (purpose === 'quit') this.tryHost.leave();
      else await this.tryHost.restart();
      return false;
    }
    const { run, isUnderWay } = this.session;
    const hasStake = isUnderWay || this.postStatus() === 'unposted';
    if (hasStake && !(await this.dialogs.confirmGivingUp(run, purpose))) return false;
    this.session.restart(run);
    return true;
  }

  /** Agreement holds for the game that was asked about, and not one that another tab has begun. */
  async confirmPractice(): Promise<boolean> {
    const { run } = this.session;
    if (run.isPractice) return true;
    return (await this.dialogs.confirmGivingUp(run, 'practice')) && this.session.seed === run.seed;
  }
}
