import { DIALOG_DATA } from '@angular/cdk/dialog';
import { inject, signal, type Signal } from '@angular/core';
import type { Judgement } from '@breakroom/2048/hint';
import type { Run } from '@breakroom/engine';
import { auditTime, finalize, take, tap, type Observable, type Subscription } from 'rxjs';

const PROGRESS_INTERVAL_MS = 100;

type Status = 'judging' | 'stopped' | 'failed' | 'done';

/** One run's review. It outlives its dialog, which can then reopen where it was. */
export class Review {
  private readonly received: Judgement[] = [];
  private readonly shown = signal<readonly Judgement[]>([]);
  private readonly state = signal<Status>('stopped');
  private judging: Subscription | undefined;

  /** A 2048 run has one letter for each move. */
  readonly length: number;
  /** Of the first moves, in order. */
  readonly judgements: Signal<readonly Judgement[]> = this.shown.asReadonly();
  readonly status: Signal<Status> = this.state.asReadonly();
  /** Where the replay opens, as a count of moves made. Without it the overview is shown. */
  readonly replayAt = signal<number | undefined>(undefined);

  constructor(
    readonly run: Run,
    private readonly judgeAfter: (skipped: number) => Observable<Judgement>,
  ) {
    this.length = run.inputs.length;
  }

  /** Goes on from the last move judged. */
  start(): void {
    this.stop();
    this.state.set('judging');
    const show = (): void => {
      this.shown.set([...this.received]);
    };
    this.judging = this.judgeAfter(this.received.length)
      .pipe(
        take(this.length - this.received.length),
        tap((judgement) => this.received.push(judgement)),
        auditTime(PROGRESS_INTERVAL_MS),
        finalize(show),
      )
      .subscribe({
        next: show,
        complete: () => {
          this.state.set('done');
        },
        error: () => {
          this.state.set('failed');
        },
      });
  }

  stop(): void {
    this.judging?.unsubscribe();
    if (this.status() === 'judging')
      this.state.set(this.received.length < this.length ? 'stopped' : 'done');
  }
}

/** The review that the surrounding dialog shows. */
export const injectReview = (): Review => inject<Review>(DIALOG_DATA);
