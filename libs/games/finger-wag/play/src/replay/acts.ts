import { computed, effect, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { BattleEvent, CardPick } from '@breakroom/finger-wag/rules';
import type { RunUpdate } from '@breakroom/runs';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { scan } from 'rxjs';
import { Playback, type Script } from '../battle/playback';

/** How long a choice lies on the table, with its pick marked, at normal speed. */
const HAND_MS = 1400;
const CROSSROADS_MS = 2800;

export interface Act<State> extends Script {
  readonly state: State;
  /** The state before its last input. */
  readonly before: State;
  /** Its last input is played out, and not only shown as it ended. */
  readonly isAnimated: boolean;
}

/** Turns the replay's updates into what the stage plays, and advances once that has been shown. */
export class Acts<State> {
  readonly player = inject<ReplayPlayer<State, CardPick, BattleEvent>>(ReplayPlayer);
  readonly playback = new Playback();

  readonly current: Signal<Act<State>> = toSignal(
    this.player.updates$.pipe(
      scan<RunUpdate<State, BattleEvent>, Act<State>, undefined>(
        (last, update) => this.nextAct(last, update),
        undefined,
      ),
    ),
    { requireSync: true },
  );
  private readonly isSettled = computed(() => this.playback.isSettledOn(this.current()));

  /** A battle's last pick stays on stage until it has been played out. */
  readonly isOnStage: Signal<boolean> = computed(() => {
    const { state, isAnimated } = this.current();
    return this.isInBattle(state) || (isAnimated && !this.isSettled());
  });
  /** The rules are ahead of the picture, and must not give away a win. */
  readonly shownState: Signal<State> = computed(() => {
    const { state, before, isAnimated } = this.current();
    return isAnimated && !this.isSettled() ? before : state;
  });

  constructor(private readonly isInBattle: (state: State) => boolean) {
    const { player } = this;
    // A pause leaves nothing moving: the turn in hand is shown as it ends.
    effect((onCleanup) => {
      if (player.isPlaying())
        onCleanup(() => {
          player.seek(player.position());
        });
    });
    effect((onCleanup) => {
      this.current();
      if (!player.isPlaying() || (this.isOnStage() && !this.isSettled())) return;
      const wait = setTimeout(
        () => {
          player.advance();
        },
        (this.isOnStage() ? HAND_MS : CROSSROADS_MS) / player.speed(),
      );
      onCleanup(() => {
        clearTimeout(wait);
      });
    });
  }

  /** A jump, or a step that overtakes the picture, is a new script, which is shown as it stands. */
  private nextAct(
    last: Act<State> | undefined,
    { cause, events, ...update }: RunUpdate<State, BattleEvent>,
  ): Act<State> {
    // The player changes its own state in place.
    const state = { ...update.state };
    const before = last?.state ?? state;
    const seed = String(Number(last?.seed ?? 0) + 1);
    if (cause === 'step' && events[0]?.type === 'meet')
      return { state, before, seed, events, pickCount: 0, isAnimated: true };
    if (cause === 'step' && events.length > 0 && last && this.playback.isSettledOn(last))
      return { ...last, state, before, events: [...last.events, ...events], isAnimated: true };
    return { state, before, seed, events, pickCount: 1, isAnimated: false };
  }
}
