import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  Injector,
  afterNextRender,
  computed,
  inject,
  linkedSignal,
} from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import {
  BATTLE_COUNT,
  JOURNEY_REWARD,
  gauntletRules,
  scoreOf,
  type CardPick,
} from '@breakroom/finger-wag/rules';
import { Icon } from '@breakroom/ui';
import { PostButton, ShownRuns, isPostOffered } from '@breakroom/web/posting';
import { isOffered } from '@breakroom/web/site';
import { EMPTY, switchMap } from 'rxjs';
import { pickKeys } from '../battle/battle-input';
import { BattleScreen } from '../battle/battle-screen';
import { explainDefeat } from '../battle/narration';
import { Playback } from '../battle/playback';
import { ToolBar } from '../battle/tool-bar';
import { Coins } from '../components/coins';
import { Effects } from '../effects/loader';
import { GameDialogs } from '../game-dialogs';
import { injectTexts } from '../i18n';
import { ProgressStore } from '../progress/progress.store';
import { Crossroads } from './crossroads';
import { describePoints } from './describe-points';
import { injectJourneyTexts } from './i18n';
import { JourneyService } from './journey.service';

/** A pick this soon after a new screen has appeared was meant for the one before. */
const UNSEEN_MS = 250;

@Component({
  selector: 'br-journey-page',
  imports: [BattleScreen, Coins, Crossroads, Icon, PostButton, ToolBar],
  providers: [GameDialogs, JourneyService],
  templateUrl: './finger-wag-journey-page.html',
  styleUrls: ['../storybook.css', '../game-page.css', '../battle/result.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JourneyPage {
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);
  private movedOnAt = -Infinity;

  protected readonly t = injectJourneyTexts();
  protected readonly common = injectTexts();
  protected readonly journey = inject(JourneyService);
  protected readonly progress = inject(ProgressStore).progress;
  protected readonly isPostOffered = isPostOffered;
  protected readonly reward = JOURNEY_REWARD;

  /** A battle stays on stage after its end, until the player moves on. */
  protected readonly isOnStage = linkedSignal<string, boolean>({
    source: () => this.journey.state().phase.kind,
    computation: (phase, before) =>
      phase === 'battle' || (phase !== 'rival' && before?.source === 'battle'),
  });
  /** A new one each time, as practice on a day's seed repeats its battles' names. */
  protected readonly playback = computed(() => (this.isOnStage() ? new Playback() : undefined));
  protected readonly isBattleOver = computed(() => this.journey.state().phase.kind !== 'battle');

  protected readonly caption = computed(() => {
    const { results } = this.journey.state();
    // The rules are ahead of the picture, and must not give away the end.
    const before = this.isBattleOver() ? results.slice(0, -1) : results;
    return this.t('caption', {
      battle: before.length + 1,
      count: BATTLE_COUNT,
      score: scoreOf(before),
    });
  });

  protected readonly lastResult = computed(() => {
    const result = this.journey.state().results.at(-1);
    return (
      result && {
        isWon: result.isWon,
        score: scoreOf([result]),
        points: describePoints(result, this.t),
        cause: result.isWon ? '' : explainDefeat(result, this.common),
      }
    );
  });

  /** A battle's points count once it has been played out. */
  private readonly shownScore = computed(() => {
    const { results } = this.journey.state();
    const isEnding =
      this.isBattleOver() && this.playback()?.isSettledOn(this.journey.battle()) === false;
    return scoreOf(isEnding ? results.slice(0, -1) : results);
  });

  constructor() {
    inject(ShownRuns).show({
      ranked: this.journey.ranked,
      score: this.shownScore,
      isOver: () => this.journey.state().phase.kind === 'over' && !this.isOnStage(),
      hasFinale: true,
    });
    const effects = inject(Effects);
    afterNextRender(() => {
      effects.load();
    });
    const keys$ = pickKeys(inject(DOCUMENT));
    toObservable(this.isOnStage)
      .pipe(
        switchMap((isOnStage) => (isOnStage ? EMPTY : keys$)),
        takeUntilDestroyed(),
      )
      .subscribe(({ intent, at }) => {
        this.pick(intent, at);
      });
  }

  protected pick(pick: CardPick, at = performance.now()): void {
    if (at - this.movedOnAt < UNSEEN_MS) return;
    const phaseBefore = this.journey.state().phase.kind;
    this.journey.pick(pick);
    if (this.journey.state().phase.kind === phaseBefore) return;
    // A slow device takes a while to draw it, and the time counts from then.
    this.movedOnAt = Infinity;
    afterNextRender(() => (this.movedOnAt = performance.now()), { injector: this.injector });
  }

  /** The journey is saved, and waits. */
  protected leave(): void {
    void this.router.navigate(isOffered(gauntletRules.id) ? ['/', gauntletRules.id] : ['/']);
  }
}
