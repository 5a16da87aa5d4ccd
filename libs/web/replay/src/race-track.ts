import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  Injector,
  computed,
  inject,
  input,
  linkedSignal,
  signal,
  type Type,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Entry } from '@breakroom/contract';
import { SET_GAME, type ArcadeGame, type RunSession, type SetGame } from '@breakroom/runs';
import { ReplayPlayer, type RaceKit } from '@breakroom/runs/playback';
import { injectFormats, injectOutletInjector } from '@breakroom/ui';
import { ShownRuns, afterShownEnd } from '@breakroom/web/posting';
import { injectTexts } from './i18n';
import { keepPace } from './keep-pace';
import { RaceResult } from './race-result';

export interface Opponent {
  readonly entry: Entry;
  readonly game: ArcadeGame;
  readonly kit: RaceKit & { readonly page: Type<unknown> };
  readonly player: ReplayPlayer;
}

interface Scores {
  readonly own: number;
  readonly other: number;
  readonly hasOtherEnded: boolean;
}

const AT_THE_START: Scores = { own: 0, other: 0, hasOtherEnded: false };

/** A mode's own page, with the other run beside it, and then the result. */
@Component({
  selector: 'br-race-track',
  imports: [NgComponentOutlet, RaceResult],
  templateUrl: './race-track.html',
  styleUrl: './race-track.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceTrack {
  readonly opponent = input.required<Opponent>();

  private readonly injector = inject(Injector);
  private readonly shownRun = inject(ShownRuns).current;
  private readonly scores = signal(AT_THE_START, {
    equal: (a, b) => a.own === b.own && a.other === b.other && a.hasOtherEnded === b.hasOtherEnded,
  });

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly finalScore = linkedSignal<Opponent, number | undefined>({
    source: this.opponent,
    computation: () => undefined,
  });
  /** They wait for the picture, which can lag the rules, so that they give away no result. */
  protected readonly shownScores = linkedSignal<Scores | undefined, Scores>({
    source: () => (this.shownRun()?.score() === this.scores().own ? this.scores() : undefined),
    computation: (scores, previous) => scores ?? previous?.value ?? AT_THE_START,
  });
  protected readonly lead = computed(() => {
    const { own, other } = this.shownScores();
    const side = own > other ? 'ahead' : own < other ? 'behind' : 'level';
    return { side, text: this.t(`race.${side}`, { gap: Math.abs(own - other) }) };
  });
  protected readonly viewInjector = injectOutletInjector(
    ReplayPlayer,
    computed(() => this.opponent().player),
  );
  protected readonly gameInjector = computed(() => {
    const providers = [{ provide: SET_GAME, useValue: this.raceAgainst(this.opponent()) }];
    return Injector.create({ providers, parent: this.injector });
  });

  constructor() {
    afterShownEnd(() => {
      this.showResult();
    });
  }

  private raceAgainst({ kit, player }: Opponent): SetGame {
    const follow = (session: RunSession<unknown, unknown, unknown>): void => {
      session.updates$.pipe(takeUntilDestroyed()).subscribe((update) => {
        keepPace(player, kit, update);
        this.scores.set({
          own: session.score,
          other: player.score,
          hasOtherEnded: player.hasEnded(),
        });
      });
    };
    const { game, rules, seed } = player.run;
    return {
      kind: 'race',
      game,
      rules,
      seed,
      host: { follow, showResult: this.showResult.bind(this) },
    };
  }

  private showResult(): void {
    this.finalScore.set(this.scores().own);
  }
}
