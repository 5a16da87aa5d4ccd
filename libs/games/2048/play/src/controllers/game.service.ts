import { DOCUMENT, Injectable, computed, inject, linkedSignal, type Signal } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import type { Direction } from '@breakroom/2048/rules';
import { RankedRun, ShownRuns } from '@breakroom/web/posting';
import { Subject, type Observable } from 'rxjs';
import { injectRoutedRules } from '../routed-rules';
import { toScenes, type Scene } from '../scene';
import { countedScore } from './counted-score';
import { directions } from './directions';

/** The live game. Input streams go in, and signals for the views come out. */
@Injectable()
export class GameService {
  readonly rules = injectRoutedRules();
  readonly ranked = new RankedRun(this.rules);
  private readonly session = this.ranked.session;
  private readonly blockedMoves = new Subject<Direction>();

  readonly scenes$: Observable<Scene> = this.session.updates$.pipe(toScenes(this.rules));
  /** Moves that changed nothing. */
  readonly blockedMoves$: Observable<Direction> = this.blockedMoves.asObservable();

  readonly scene: Signal<Scene> = toSignal(this.scenes$, { requireSync: true });
  readonly shownScore: Signal<number> = toSignal(countedScore(this.scenes$), { requireSync: true });

  readonly isPractice: Signal<boolean> = computed(
    () => this.ranked.isRace || this.ranked.postStatus() === 'practice',
  );

  /** While this game is setting the record, the best score counts up along with it. */
  readonly shownBest: Signal<number> = computed(() =>
    this.isPractice() ? this.session.best() : Math.max(this.shownScore(), this.bestBeforeMove()),
  );
  private readonly bestBeforeMove = linkedSignal<{ best: number; scene: Scene }, number>({
    source: () => ({ best: this.session.best(), scene: this.scene() }),
    computation: ({ best, scene }, previous) =>
      previous && scene.gain > 0 && best === scene.score ? previous.source.best : best,
  });

  /** Only the winning move itself shows the win, so a reload does not. */
  private readonly winMessage = linkedSignal(() =>
    this.scene().events.some(({ type }) => type === 'win'),
  );
  readonly isWinShown: Signal<boolean> = this.winMessage.asReadonly();

  constructor() {
    inject(ShownRuns).show({
      ranked: this.ranked,
      score: () => this.scene().score,
      isOver: () => this.scene().isOver,
    });
    directions(inject(DOCUMENT))
      .pipe(takeUntilDestroyed())
      .subscribe((direction) => {
        this.move(direction);
      });
  }

  continueAfterWin(): void {
    this.winMessage.set(false);
  }

  private move(direction: Direction): void {
    if (this.isWinShown()) return;
    if (!this.session.play(direction) && !this.scene().isOver) this.blockedMoves.next(direction);
  }
}
