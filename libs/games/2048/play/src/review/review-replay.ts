import { ChangeDetectionStrategy, Component, computed, output } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { rulesOfMode, type Direction, type Event2048, type State2048 } from '@breakroom/2048/rules';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { Icon } from '@breakroom/ui';
import { BoardView } from '../components/board-view';
import { ScoreBoard } from '../components/score-board';
import { presentMoves } from '../controllers/presentation';
import { toScenes } from '../scene';
import { HealthGraph } from './health-graph';
import { injectTexts } from './i18n';
import { MoveArrow } from './move-arrow';
import { injectReview } from './review';
import { gradeOf, healthAfter, percentOf } from './summary';

/**
 * The board before each move, with the move made and the better one as arrows.
 *
 * Import the same shared files as `ReplayView`. With fewer, the bundler splits their chunk, and a
 * first visit grows.
 */
@Component({
  selector: 'br-review-replay',
  imports: [BoardView, HealthGraph, Icon, MoveArrow, ScoreBoard],
  templateUrl: './review-replay.html',
  styleUrl: './review-replay.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewReplay {
  readonly closed = output();
  /** The position to play on from. */
  readonly tried = output<number>();

  protected readonly t = injectTexts();
  protected readonly review = injectReview();
  private readonly rules = rulesOfMode(this.review.run.game, this.review.run.rules);
  protected readonly player = new ReplayPlayer<State2048, Direction, Event2048>(
    { rules: this.rules, view: BoardView },
    this.review.run,
  );
  private readonly scenes$ = this.player.updates$.pipe(toScenes(this.rules));
  protected readonly scene = toSignal(this.scenes$, { requireSync: true });
  /** The board after the last move has no choice to judge. */
  protected readonly lastPosition = this.review.length - 1;

  protected readonly judgement = computed(() => this.review.judgements()[this.player.position()]);
  protected readonly place = computed(() =>
    this.t('place', { move: this.player.position() + 1, total: this.review.length }),
  );
  protected readonly words = computed(() => {
    const judgement = this.judgement();
    return {
      played: this.t('played', { direction: this.t(this.player.nextInput() ?? 'left') }),
      verdict: judgement
        ? this.t(`grade.${gradeOf(judgement)}`, { direction: this.t(judgement.best) })
        : this.t('notJudged'),
      health: judgement
        ? this.t('place.health', { health: percentOf(healthAfter(judgement)) })
        : '',
    };
  });

  constructor() {
    this.player.seek(this.review.replayAt() ?? 0);
    presentMoves(this.scenes$);
  }

  /** One move on slides the tiles, and any other change jumps. */
  protected goTo(position: number): void {
    if (position > this.lastPosition) return;
    if (position === this.player.position() + 1) this.player.advance();
    else this.player.seek(position);
  }
}
