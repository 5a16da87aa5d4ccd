import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  afterNextRender,
  computed,
  inject,
  input,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { mediaMatches } from '@breakroom/browser';
import type { CardPick } from '@breakroom/finger-wag/rules';
import { EMPTY, switchMap } from 'rxjs';
import { injectTexts } from '../i18n';
import { arrive } from '../motion';
import { ProgressStore } from '../progress/progress.store';
import { Settings } from '../settings';
import { continueKeys, pickKeys, skipGestures } from './battle-input';
import { BattleLog } from './battle-log';
import { HandView } from './hand-view';
import { playOnStage } from './play-on-stage';
import type { Playback, Script } from './playback';
import { StageView } from './stage-view';
import { TapGuard } from './tap-guard';

/** The turn counter appears once this share of the limit is used. */
const TURN_COUNTER_FROM = 0.8;

/** A live battle of any mode. Its parent gives it a `.result` and a tool bar. */
@Component({
  selector: 'br-battle-screen',
  imports: [BattleLog, HandView, StageView],
  templateUrl: './battle-screen.html',
  styleUrl: './battle-screen.css',
  animations: [arrive],
  host: { '[class.finished]': 'isFinished()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleScreen {
  /** The parent's, which also needs to know what has been shown. */
  readonly playback = input.required<Playback>();
  readonly script = input.required<Script>();
  readonly isOver = input.required<boolean>();
  readonly caption = input('');
  readonly picked = output<CardPick>();
  /** Enter or Space, on the result. */
  readonly continued = output();

  private readonly stage = viewChild.required(StageView);
  private readonly table = viewChild.required<ElementRef<HTMLElement>>('table');
  private readonly taps = new TapGuard();

  protected readonly t = injectTexts();
  protected readonly settings = inject(Settings);
  protected readonly isCalm = mediaMatches('(prefers-reduced-motion: reduce)');
  protected readonly progress = inject(ProgressStore).progress;
  protected readonly isSettled = computed(() => this.playback().isSettledOn(this.script()));
  protected readonly isFinished = computed(() => this.isSettled() && this.isOver());
  protected readonly latest = computed(() => this.playback().latestOf(this.script()));
  protected readonly lines = computed(() => this.playback().lines(this.t));

  protected readonly fullCaption = computed(() => {
    const { turn = 0, turnLimit: limit = Infinity } = this.latest()?.view ?? {};
    const counter = turn >= limit * TURN_COUNTER_FROM && this.t('battle.turn', { turn, limit });
    return [this.caption(), counter].filter(Boolean).join(' · ');
  });

  constructor() {
    const document = inject(DOCUMENT);
    playOnStage(this.playback, this.script, this.stage);
    afterNextRender(() => {
      this.takeFocus();
    });
    // Skips come first, so that a key which picks does not also skip what it has started.
    skipGestures(document)
      .pipe(takeUntilDestroyed())
      .subscribe(({ timeStamp }) => {
        if (!this.playback().current()) return;
        this.taps.noteSkip(timeStamp);
        this.playback().skip();
      });
    pickKeys(document)
      .pipe(takeUntilDestroyed())
      .subscribe(({ intent, at }) => {
        this.pick(intent, at);
      });
    toObservable(this.isFinished)
      .pipe(
        switchMap((isFinished) => (isFinished ? continueKeys(document) : EMPTY)),
        takeUntilDestroyed(),
      )
      .subscribe(({ at }) => {
        if (this.admitsChoice(at)) this.continued.emit();
      });
  }

  /** False for a stray tap on a button that has just appeared. */
  admitsChoice(at = performance.now()): boolean {
    if (!this.taps.admitsChoice(at)) return false;
    this.takeFocus();
    return true;
  }

  protected pick(pick: CardPick, at = performance.now()): void {
    if (this.isSettled() && !this.isOver() && this.admitsChoice(at)) this.picked.emit(pick);
  }

  /** The button that had the focus is about to go. From here, Tab reaches whatever replaces it. */
  private takeFocus(): void {
    this.table().nativeElement.focus({ preventScroll: true });
  }
}
