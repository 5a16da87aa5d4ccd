import { ChangeDetectionStrategy, Component, computed, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Speaker } from '@breakroom/sound';
import { Icon, isolated } from '@breakroom/ui';
import { SHOWN_RUN } from '@breakroom/web/posting';
import {
  filter,
  map,
  merge,
  partition,
  startWith,
  switchMap,
  tap,
  throttleTime,
  timer,
  type Observable,
} from 'rxjs';
import type { Moment } from './chase';
import { followChase } from './follow-chase';
import { injectTexts } from './i18n';
import { Overtakes } from './overtakes';

const MOMENT_MS = 2500;
/** On a crowded board a colleague is passed with every move, so only some passes are celebrated. */
const BETWEEN_PASSES_MS = 6000;

/** One line above a ranked game: whom to pass next, a pass as it happens, and at the end the rank. */
@Component({
  selector: 'br-chase-line',
  imports: [Icon],
  templateUrl: './chase-line.html',
  styleUrl: './chase-line.css',
  host: { translate: 'no' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChaseLine {
  private readonly speaker = inject(Speaker);

  protected readonly t = injectTexts();
  protected readonly run = inject(SHOWN_RUN);

  private readonly view = followChase(this.run);
  private readonly isRanked = computed(() => this.run.ranked.postStatus() !== 'practice');

  protected readonly moment: Signal<Moment | undefined> = toSignal(this.shownMoments());

  protected readonly chaseText = computed(() => {
    const [chase, score] = [this.view.chase(), this.run.score()];
    if (!chase || !this.isRanked()) return '';
    const next = chase.nextAbove(score);
    if (!next) return chase.isLeading(score) ? this.t('chase.leading') : '';
    const gap = next.score - score + 1;
    return next.name === undefined
      ? this.t('chase.best', { gap })
      : this.t('chase.rival', { gap, name: isolated(next.name) });
  });

  protected readonly rankText = computed(() => {
    const [own, score] = [this.view.own(), this.run.score()];
    const isOnBoard = this.run.ranked.postStatus() === 'posted';
    // Until the board has been read again, `own` is from before the post.
    if (!this.run.isOver() || !isOnBoard || !own || own.score < score) return '';
    return this.t(own.score > score ? 'posted.belowBest' : 'posted', { rank: own.rank });
  });

  constructor() {
    // `Overtakes` notes who is ahead at each post, so that the lobby can tell who has passed since.
    inject(Overtakes);
  }

  protected describe(moment: Moment): string {
    return this.t(`moment.${moment.kind}`, 'name' in moment ? { name: isolated(moment.name) } : {});
  }

  private shownMoments(): Observable<Moment | undefined> {
    const ranked$ = this.view.moments$.pipe(filter(() => this.isRanked()));
    const [passes$, records$] = partition(ranked$, ({ kind }) => kind === 'rival');
    return merge(passes$.pipe(throttleTime(BETWEEN_PASSES_MS)), records$).pipe(
      // A pass does not cut a record's moment short.
      filter(({ kind }) => kind !== 'rival' || this.moment() === undefined),
      tap(({ kind }) => this.speaker.play({ sound: kind === 'rival' ? 'pass' : 'record' })),
      switchMap((moment) =>
        timer(MOMENT_MS).pipe(
          map(() => undefined),
          startWith(moment),
        ),
      ),
    );
  }
}
