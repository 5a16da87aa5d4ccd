import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  afterNextRender,
  computed,
  inject,
  signal,
  viewChild,
  type Type,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { WINNING_TILE } from '@breakroom/2048/rules';
import { mediaMatches } from '@breakroom/browser';
import { Outbox, PostButton, ScoreDialogs } from '@breakroom/scores/client';
import { Icon } from '@breakroom/ui';
import { BoardView } from './components/board-view';
import { ScoreBoard } from './components/score-board';
import { StatusMessage } from './components/status-message';
import { injectAnnouncement } from './controllers/announcement';
import { GameService } from './controllers/game.service';
import { injectTexts } from './i18n';
import { HintArrow } from './practice/hint-arrow';
import { Practice } from './practice/practice';

/** The controls are explained until the player has made this many moves. */
const MOVES_WITH_HINT = 5;

@Component({
  selector: 'br-2048-page',
  imports: [BoardView, HintArrow, Icon, NgComponentOutlet, PostButton, ScoreBoard, StatusMessage],
  providers: [GameService, Practice],
  templateUrl: './game-page.html',
  styleUrl: './game-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamePage {
  private readonly outbox = inject(Outbox);
  private readonly board = viewChild.required(BoardView);
  private readonly isTouchScreen = mediaMatches('(pointer: coarse)');

  protected readonly t = injectTexts();
  protected readonly game = inject(GameService);
  protected readonly practice = inject(Practice);
  protected readonly dialogs = inject(ScoreDialogs);
  protected readonly hasRoomForTop = mediaMatches('(min-width: 62rem) and (min-height: 36rem)');
  protected readonly leaderboard = signal<Type<unknown> | null>(null);
  protected readonly announcement = injectAnnouncement(this.game.scenes$, this.game.blockedMoves$);
  protected readonly postStatus = computed(() => this.outbox.statusOf(this.game.run()));

  private readonly highestTile = computed(() => Math.max(...this.game.scene().cells));

  protected readonly advice = computed(() => {
    const hint = this.practice.hint();
    return hint ? this.t(`advice.${hint}`) : '';
  });
  protected readonly caption = computed(() => {
    if (this.advice()) return this.advice();
    const { moves } = this.game.scene();
    if (moves < MOVES_WITH_HINT) return this.t(this.isTouchScreen() ? 'hint.touch' : 'hint.keys');
    return this.t(this.game.run().isPractice ? 'progress.practice' : 'progress', {
      moves,
      goal: String(Math.max(WINNING_TILE, this.highestTile() * 2)),
    });
  });

  constructor() {
    // After the board is on screen. `@defer` would add more to a first visit than it took off.
    afterNextRender(() => {
      import('@breakroom/scores/client/leaderboard').then(
        ({ Leaderboard }) => {
          this.leaderboard.set(Leaderboard);
        },
        () => undefined,
      );
    });
    this.game.blockedMoves$.pipe(takeUntilDestroyed()).subscribe((direction) => {
      this.board().nudge(direction);
    });
  }

  protected continueAfterWin(): void {
    this.game.continueAfterWin();
    this.board().focus();
  }

  protected async restart(): Promise<void> {
    const { moves, isOver } = this.game.scene();
    const run = this.game.run();
    const hasStake = (moves > 0 && !isOver) || this.postStatus() === 'unposted';
    if (hasStake && !(await this.dialogs.confirmGivingUp(run, 'restart'))) return;
    this.game.restart(run);
    this.board().focus();
  }

  protected share(): void {
    const { score } = this.game.scene();
    const text =
      score > 0 && !this.game.run().isPractice
        ? this.t('share.result', { score, tile: String(this.highestTile()) })
        : this.t('share.invite');
    void this.dialogs.share(text, this.game.run());
  }
}
