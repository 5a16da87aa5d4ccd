import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { BattleEvent, CardPick, GauntletState } from '@breakroom/finger-wag/rules';
import type { RunUpdate } from '@breakroom/runs';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { scan } from 'rxjs';
import { BattleLog } from '../battle/battle-log';
import { HandView } from '../battle/hand-view';
import { playOnStage } from '../battle/play-on-stage';
import { Playback, type Script } from '../battle/playback';
import { StageView } from '../battle/stage-view';
import { Effects, PACE } from '../effects/loader';
import { injectTexts } from '../i18n';

/** How long a hand lies on the table, with its pick marked, at normal speed. */
const HAND_MS = 1400;

type Update = RunUpdate<GauntletState, BattleEvent>;
type Act = Script & Pick<GauntletState, 'wins' | 'score'>;

@Component({
  selector: 'br-finger-wag-replay',
  imports: [BattleLog, HandView, StageView],
  providers: [Effects, { provide: PACE, useFactory: () => inject(ReplayPlayer).speed }],
  templateUrl: './replay-view.html',
  styleUrls: ['../storybook.css', './replay-view.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayView {
  private readonly stage = viewChild.required(StageView);

  protected readonly t = injectTexts();
  protected readonly player =
    inject<ReplayPlayer<GauntletState, CardPick, BattleEvent>>(ReplayPlayer);
  protected readonly playback = new Playback();

  private readonly act = toSignal(
    this.player.updates$.pipe(
      scan<Update, Act, undefined>((last, update) => this.nextAct(last, update), undefined),
    ),
    { requireSync: true },
  );
  protected readonly isSettled = computed(() => this.playback.isSettledOn(this.act()));
  protected readonly latest = computed(() => this.playback.latestOf(this.act()));
  protected readonly lines = computed(() => this.playback.lines(this.t));
  /** The rules are ahead of the picture, and must not give away a win. */
  protected readonly tally = linkedSignal<Act | undefined, Pick<Act, 'wins' | 'score'>>({
    source: () => (this.isSettled() ? this.act() : undefined),
    computation: (act, previous) => act ?? previous?.value ?? this.act(),
  });

  constructor() {
    playOnStage(this.playback, this.act, this.stage);
    // A pause leaves nothing moving: the turn in hand is shown as it ends.
    effect((onCleanup) => {
      if (this.player.isPlaying())
        onCleanup(() => {
          this.player.seek(this.player.position());
        });
    });
    effect((onCleanup) => {
      if (!this.player.isPlaying() || !this.isSettled()) return;
      const wait = setTimeout(() => {
        this.player.advance();
      }, HAND_MS / this.player.speed());
      onCleanup(() => {
        clearTimeout(wait);
      });
    });
  }

  /** A jump, or a step that overtakes the picture, is a new script, which is shown as it stands. */
  private nextAct(last: Act | undefined, { cause, state, events }: Update): Act {
    const tally = { wins: state.wins, score: state.score, pickCount: 1 };
    return last && cause === 'step' && this.playback.isSettledOn(last)
      ? { ...tally, seed: last.seed, events: [...last.events, ...events] }
      : { ...tally, seed: String(Number(last?.seed ?? 0) + 1), events };
  }
}
