import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, viewChild } from '@angular/core';
import { mediaMatches } from '@breakroom/browser';
import { isDaily } from '@breakroom/engine';
import { Icon, injectLazyDialogs, injectLazyComponent } from '@breakroom/ui';
import { PostButton } from '@breakroom/web/posting';
import { ModeSwitch } from '@breakroom/web/site';
import { BoardView } from './components/board-view';
import { ScoreBoard } from './components/score-board';
import { StatusMessage } from './components/status-message';
import { GameService } from './controllers/game.service';
import { presentMoves } from './controllers/presentation';
import { injectTexts } from './i18n';
import { HintArrow } from './practice/hint-arrow';
import { Practice } from './practice/practice';

/** The controls are explained until the player has made this many moves. */
const MOVES_WITH_HELP = 5;

@Component({
  selector: 'br-2048-page',
  imports: [
    BoardView,
    HintArrow,
    Icon,
    ModeSwitch,
    NgComponentOutlet,
    PostButton,
    ScoreBoard,
    StatusMessage,
  ],
  providers: [GameService, Practice],
  templateUrl: './game-page.html',
  styleUrl: './game-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamePage {
  private readonly board = viewChild.required(BoardView);
  private readonly isTouchScreen = mediaMatches('(pointer: coarse)');
  private readonly openReview = injectLazyDialogs(() => import('./review'));

  protected readonly t = injectTexts();
  protected readonly game = inject(GameService);
  protected readonly practice = inject(Practice);
  protected readonly ranked = this.game.ranked;
  protected readonly isDaily = isDaily(this.ranked.session.board);
  protected readonly hasRoomForTop = mediaMatches('(min-width: 62rem) and (min-height: 36rem)');
  protected readonly leaderboard = injectLazyComponent(
    async () => (await import('@breakroom/web/boards')).Leaderboard,
  );
  protected readonly announcement = presentMoves(
    this.game.scenes$,
    this.game.blockedMoves$,
    (direction) => {
      this.board().nudge(direction);
    },
  );

  private readonly highestTile = computed(() => Math.max(...this.game.scene().cells));

  protected readonly hintText = computed(() => {
    const hint = this.practice.hint();
    return hint ? this.t(`hint.${hint}`) : '';
  });
  protected readonly caption = computed(() => {
    if (this.hintText()) return this.hintText();
    const { moves, winningTile } = this.game.scene();
    if (moves < MOVES_WITH_HELP)
      return this.t(this.isTouchScreen() ? 'controls.touch' : 'controls.keys', {
        goal: String(winningTile),
      });
    return this.t(this.game.isPractice() ? 'progress.practice' : 'progress', {
      moves,
      goal: String(Math.max(winningTile, this.highestTile() * 2)),
    });
  });

  protected continueAfterWin(): void {
    this.game.continueAfterWin();
    this.board().focus();
  }

  protected async restart(): Promise<void> {
    if (await this.ranked.restart()) this.board().focus();
  }

  protected async review(): Promise<void> {
    if (await this.openReview(({ reviewGame }, injector) => reviewGame(injector, this.ranked)))
      this.board().focus();
  }

  protected share(): void {
    const { score, size } = this.game.scene();
    this.ranked.share(
      score > 0 && !this.game.isPractice()
        ? this.t('share.result', { score, size, tile: String(this.highestTile()) })
        : this.t('share.invite'),
    );
  }
}
