import { Injectable, computed, inject, signal, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { replay } from '@breakroom/engine';
import {
  journeyRules,
  payJourney,
  type BattleEvent,
  type CardPick,
  type JourneyState,
} from '@breakroom/finger-wag/rules';
import type { PlayedRun } from '@breakroom/runs';
import { ServerClock } from '@breakroom/web/api';
import { RankedRun } from '@breakroom/web/posting';
import { dayAt } from '@breakroom/ui';
import { map } from 'rxjs';
import { opensBattle, type Script } from '../battle/playback';
import { ProgressStore } from '../progress/progress.store';

/** Plays a journey, and pays for the day's first. Each pick is saved before it is shown. */
@Injectable()
export class JourneyService {
  readonly ranked = new RankedRun(journeyRules);

  private readonly store = inject(ProgressStore);
  private readonly clock = inject(ServerClock);
  private readonly session = this.ranked.session;
  private readonly paidFor = signal<JourneyState | undefined>(undefined);
  private readonly run: Signal<PlayedRun> = toSignal(
    this.session.updates$.pipe(map(() => this.session.run)),
    { requireSync: true },
  );

  /** A copy for each pick, because the session changes its own state in place. */
  readonly state: Signal<JourneyState> = computed(() => {
    this.run();
    return { ...this.session.state };
  });
  readonly hasPaid: Signal<boolean> = computed(() => this.paidFor() === this.state());

  /** The battle under way, or else the last one. */
  readonly battle: Signal<Script> = computed(() => {
    const run = this.run();
    const all: BattleEvent[] = [];
    replay(this.session.rules, run, (event) => all.push(event));
    const events = all.slice(all.findLastIndex(opensBattle));
    return {
      seed: `${run.seed}:${all.filter(opensBattle).length}`,
      pickCount: events.filter(({ type, side }) => type === 'move' && side === 'player').length,
      events,
    };
  });

  /** Does nothing if another tab has already made the choice that this one shows. */
  pick(pick: CardPick): void {
    const shown = this.run();
    this.session.adoptNewerSave();
    if (this.run() !== shown || !this.session.play(pick)) return;
    if (this.state().phase.kind === 'over' && !this.ranked.isRace) this.pay();
  }

  private pay(): void {
    const today = dayAt(this.clock.now());
    if (this.store.change((progress) => payJourney(progress, today)))
      this.paidFor.set(this.state());
  }
}
