import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  afterNextRender,
  computed,
  inject,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { TURN_LIMIT, pointsFor, type CardPick } from '@breakroom/finger-wag/rules';
import { PostButton } from '@breakroom/scores/client';
import { Icon } from '@breakroom/ui';
import { Coins } from '../components/coins';
import { GameDialogs } from '../game-dialogs';
import { injectTexts } from '../i18n';
import { arrive } from '../motion';
import { Settings } from '../settings';
import { pickKeys, skipGestures } from './battle-input';
import { BattleLog } from './battle-log';
import { GameService, type Match } from './game.service';
import { HandView } from './hand-view';
import { playOnStage } from './play-on-stage';
import { Playback } from './playback';
import { StageView } from './stage-view';
import { TapGuard } from './tap-guard';

const TURN_COUNTER_FROM = 80;

@Component({
  selector: 'br-battle-screen',
  imports: [BattleLog, Coins, HandView, Icon, PostButton, StageView],
  templateUrl: './battle-screen.html',
  styleUrl: './battle-screen.css',
  animations: [arrive],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleScreen {
  readonly match = input.required<Match>();

  private readonly stage = viewChild.required(StageView);
  private readonly table = viewChild.required<ElementRef<HTMLElement>>('table');
  private readonly taps = new TapGuard();

  protected readonly t = injectTexts();
  protected readonly game = inject(GameService);
  protected readonly dialogs = inject(GameDialogs);
  protected readonly settings = inject(Settings);
  protected readonly playback = new Playback();
  protected readonly isSettled = computed(() => this.playback.isSettledOn(this.match()));

  protected readonly latest = computed(() => this.playback.latestOf(this.match()));
  protected readonly lines = computed(() => this.playback.lines(this.t));

  protected readonly wins = computed(() =>
    this.playback.landed().filter(({ type, side }) => type === 'win' && side === 'player'),
  );

  protected readonly caption = computed(() => {
    const turn = this.latest()?.view.turn ?? 0;
    const score = this.wins().reduce((sum, { view }) => sum + pointsFor(view), 0);
    return [
      ...(this.match().kind === 'gauntlet'
        ? [this.t('battle.round', { round: this.wins().length + 1, score })]
        : []),
      ...(turn >= TURN_COUNTER_FROM ? [this.t('battle.turn', { turn, limit: TURN_LIMIT })] : []),
    ].join(' · ');
  });

  constructor() {
    const document = inject(DOCUMENT);
    playOnStage(this.playback, this.match, this.stage);
    afterNextRender(() => {
      this.takeFocus();
    });
    // Skips come first, so that a key which picks does not also skip what it has started.
    skipGestures(document)
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        if (!this.playback.current()) return;
        this.taps.noteSkip(performance.now());
        this.playback.skip();
      });
    pickKeys(document)
      .pipe(takeUntilDestroyed())
      .subscribe((pick) => {
        this.pick(pick);
      });
  }

  protected pick(pick: CardPick): void {
    if (!this.isSettled() || !this.taps.admitsChoice(performance.now())) return;
    this.takeFocus();
    this.game.pick(pick);
  }

  protected again(): void {
    const difficulty = this.latest()?.view.difficulty;
    if (!difficulty || !this.taps.admitsChoice(performance.now())) return;
    this.takeFocus();
    if (this.match().kind === 'quick') this.game.beginBattle(difficulty);
    else void this.game.ranked.restart();
  }

  protected async leave(): Promise<void> {
    const { kind, isOver, seed } = this.match();
    if (kind === 'gauntlet' || isOver || (await this.dialogs.confirmForfeit()))
      this.game.leave(seed);
  }

  /** The button that had the focus is about to go. From here, Tab reaches whatever replaces it. */
  private takeFocus(): void {
    this.table().nativeElement.focus({ preventScroll: true });
  }
}
