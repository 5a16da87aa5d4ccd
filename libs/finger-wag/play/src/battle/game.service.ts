import { Injectable, computed, inject, signal, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { replay } from '@breakroom/engine';
import {
  battleOf,
  beginBattle,
  gauntletRules,
  leaveBattle,
  pickCard,
  rewardOf,
  type BattleEvent,
  type CardPick,
  type Difficulty,
} from '@breakroom/finger-wag/rules';
import { injectRunSession, newSeed, type PlayedRun } from '@breakroom/runs';
import { Outbox, ScoreDialogs, type PostStatus } from '@breakroom/scores/client';
import { map } from 'rxjs';
import { ProgressStore } from '../progress/progress.store';
import { Settings } from '../settings';

/** A battle for coins, or a Gauntlet, told as everything that has happened in it. */
export interface Match {
  readonly kind: 'quick' | 'gauntlet';
  readonly seed: string;
  readonly pickCount: number;
  readonly events: readonly BattleEvent[];
  readonly isOver: boolean;
  /** Coins paid, or the Gauntlet's score. */
  readonly prize: number;
}

/** Starts, plays and leaves matches. Each pick is saved, and the match is then replayed from the save. */
@Injectable()
export class GameService {
  private readonly store = inject(ProgressStore);
  private readonly settings = inject(Settings);
  private readonly outbox = inject(Outbox);
  private readonly dialogs = inject(ScoreDialogs);
  private readonly session = injectRunSession(gauntletRules);

  private readonly run: Signal<PlayedRun> = toSignal(
    this.session.updates$.pipe(map(() => this.session.run)),
    { requireSync: true },
  );

  /** A daily challenge is a Gauntlet, with no lobby around it. */
  readonly isDaily: boolean = this.session.board.day !== undefined;
  readonly best: Signal<number> = this.session.best;
  readonly postStatus: Signal<PostStatus> = computed(() => this.outbox.statusOf(this.run()));

  readonly gauntlet: Signal<Match> = computed(() => {
    const run = this.run();
    const events: BattleEvent[] = [];
    const result = replay(gauntletRules, run, (event) => events.push(event));
    const isOver = !result.ok || gauntletRules.isOver(result.state);
    return {
      kind: 'gauntlet',
      seed: run.seed,
      pickCount: run.inputs.length,
      events,
      isOver,
      prize: run.score,
    };
  });

  private readonly quickBattle = computed((): Match | undefined => {
    const run = this.store.progress().battle;
    const events: BattleEvent[] = [];
    const battle = run && battleOf(run, (event) => events.push(event));
    if (!battle) return undefined;
    const isOver = battle.winner !== null;
    return {
      kind: 'quick',
      seed: run.seed,
      pickCount: run.inputs.length,
      events,
      isOver,
      prize: rewardOf(battle),
    };
  });

  /** Each tab keeps its own place, and begins where the player last was. */
  private readonly place = signal<Match['kind'] | 'lobby'>(
    this.isDaily || this.settings.isInGauntlet()
      ? 'gauntlet'
      : this.store.progress().battle
        ? 'quick'
        : 'lobby',
  );

  /** The match on screen, or none in the lobby. */
  readonly match: Signal<Match | undefined> = computed(() => {
    if (this.place() === 'lobby') return undefined;
    return this.place() === 'quick' ? this.quickBattle() : this.gauntlet();
  });

  /** If another tab has left a battle unfinished, this joins that one. */
  beginBattle(difficulty: Difficulty): void {
    this.store.change((progress) => beginBattle(progress, difficulty, newSeed()));
    this.goTo('quick');
  }

  /** A finished run whose score is not posted yet opens on its result, so that it still can be. */
  enterGauntlet(): void {
    if (this.gauntlet().isOver && this.postStatus() !== 'unposted')
      this.session.restart(this.run());
    this.goTo('gauntlet');
  }

  async restartGauntlet(): Promise<void> {
    const run = this.run();
    if (this.postStatus() === 'unposted' && !(await this.dialogs.confirmGivingUp(run, 'restart')))
      return;
    this.session.restart(run);
  }

  /** Does nothing if another tab has already played the hand that this one shows. */
  pick(pick: CardPick): void {
    const shown = this.match();
    const isShown = (run?: { seed: string; inputs: string }): boolean =>
      run?.seed === shown?.seed && run?.inputs.length === shown?.pickCount;

    if (shown?.kind === 'quick') {
      this.store.change((progress) =>
        isShown(progress.battle) ? pickCard(progress, pick) : undefined,
      );
    } else {
      this.session.adoptNewerSave();
      if (isShown(this.session.run)) this.session.play(pick);
    }
  }

  /** Forfeits an unfinished battle for coins. A Gauntlet waits to be resumed. */
  leave(seed: string): void {
    this.store.change((progress) =>
      progress.battle?.seed === seed ? leaveBattle(progress) : undefined,
    );
    this.goTo('lobby');
  }

  post(): void {
    void this.dialogs.post(this.run());
  }

  showTop(): void {
    void this.dialogs.showTop(this.session.board);
  }

  private goTo(place: Match['kind'] | 'lobby'): void {
    this.place.set(place);
    this.settings.change({ isInGauntlet: place === 'gauntlet' });
  }
}
