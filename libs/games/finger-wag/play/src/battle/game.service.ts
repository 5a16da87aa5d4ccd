import { DestroyRef, Injectable, computed, inject, signal, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { tabMemory } from '@breakroom/browser';
import { replay } from '@breakroom/engine';
import {
  battleOf,
  beginBattle,
  countStars,
  endingOf,
  gauntletRules,
  leaveBattle,
  pickCard,
  rewardOf,
  type BattleEvent,
  type CardPick,
  type Difficulty,
  type Ending,
  type RivalId,
} from '@breakroom/finger-wag/rules';
import { newSeed, type PlayedRun } from '@breakroom/runs';
import { RankedRun } from '@breakroom/web/posting';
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
  /** Of its last battle, which may not be over yet. */
  readonly ending: Ending;
}

/** Starts, plays and leaves matches. Each pick is saved, and the match is then replayed from the save. */
@Injectable()
export class GameService {
  readonly ranked = new RankedRun(gauntletRules);

  private readonly store = inject(ProgressStore);
  private readonly settings = inject(Settings);
  private readonly tabPlace = tabMemory('finger-wag:place');
  private readonly session = this.ranked.session;

  private readonly run: Signal<PlayedRun> = toSignal(
    this.session.updates$.pipe(map(() => this.session.run)),
    { requireSync: true },
  );

  /** A daily challenge or a race is a Gauntlet, with no lobby around it. */
  readonly hasLobby: boolean = this.ranked.isFreePlay;

  readonly gauntlet: Signal<Match> = computed(() => {
    const run = this.run();
    const { rules, state } = this.session;
    const events: BattleEvent[] = [];
    replay(rules, run, (event) => events.push(event));
    return {
      kind: 'gauntlet',
      seed: run.seed,
      pickCount: run.inputs.length,
      events,
      isOver: rules.isOver(state),
      prize: run.score,
      ending: endingOf(state.battle),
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
      ending: endingOf(battle),
    };
  });

  readonly unfinishedBattle: Signal<Match | undefined> = computed(() =>
    this.quickBattle()?.isOver ? undefined : this.quickBattle(),
  );
  readonly stars: Signal<number> = computed(() => countStars(this.store.progress()));

  /** The lobby, the Gauntlet, or the seed of a battle for coins. A new tab begins at the last one. */
  private readonly place = signal(
    this.hasLobby ? (this.tabPlace.read() ?? this.lastPlace()) : 'gauntlet',
  );

  /** The match on screen, or none in the lobby. */
  readonly match: Signal<Match | undefined> = computed(() => {
    if (this.place() === 'gauntlet') return this.gauntlet();
    return this.quickBattle()?.seed === this.place() ? this.quickBattle() : undefined;
  });

  constructor() {
    if (this.hasLobby) this.tabPlace.write(this.place() ?? 'lobby');
    inject(DestroyRef).onDestroy(() => {
      this.tabPlace.clear();
    });
  }

  /** If another tab has left a battle unfinished, this joins that one. */
  beginBattle(difficulty: Difficulty, rival: RivalId): void {
    this.store.change((progress) => beginBattle(progress, difficulty, newSeed(), rival));
    this.goTo(this.store.progress().battle?.seed ?? 'lobby');
  }

  /** A finished run whose score is not posted yet opens on its result, so that it still can be. */
  enterGauntlet(): void {
    if (this.gauntlet().isOver && this.ranked.postStatus() !== 'unposted')
      void this.ranked.restart();
    this.goTo('gauntlet');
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

  /** A battle for coins that is over has been paid, and is not come back to. */
  private lastPlace(): string | undefined {
    return this.settings.isInGauntlet() ? 'gauntlet' : this.unfinishedBattle()?.seed;
  }

  private goTo(place: string): void {
    this.tabPlace.write(place);
    this.place.set(place);
    this.settings.change({ isInGauntlet: place === 'gauntlet' });
  }
}
