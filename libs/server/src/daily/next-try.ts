// A daily try only grows. This decides what one post does to it.
import type { TryState } from '@breakroom/contract';
import type { Run } from '@breakroom/engine';
import type { TrueRun } from '../verifying/check-run';
import type { StoredTry } from './tries.repository';

interface PostedRun extends Pick<Run, 'rules' | 'inputs' | 'score'>, TrueRun {
  readonly done?: boolean;
}

export interface NextTry extends Pick<StoredTry, 'score' | 'date' | 'replay' | 'state'> {
  /** The post is another run, or goes on after the end. The try stays, and is marked. */
  readonly isRefused?: boolean;
}

export function nextTry(stored: StoredTry | undefined, run: PostedRun, now: string): NextTry {
  const { rules, inputs, score, relation = 'apart' } = run;
  const [replay, done] = [{ rules, inputs }, !!run.done || run.isOver];
  if (!stored)
    return { score, date: now, replay, state: { startedAt: now, revision: 1, posts: 1, done } };

  const { state } = stored;
  const changed = (fields: Partial<TryState>): TryState => ({
    ...state,
    ...fields,
    revision: state.revision + 1,
  });
  if (relation === 'longer' && !state.done) {
    // Of two equal scores, the one that was reached first stays ahead.
    const date = score === stored.score ? stored.date : now;
    return { score, date, replay, state: changed({ posts: state.posts + 1, done }) };
  }
  if (relation === 'same' || relation === 'shorter')
    return done && !state.done ? { ...stored, state: changed({ done }) } : stored;
  return {
    ...stored,
    state: state.hasSecondRun ? state : changed({ hasSecondRun: true }),
    isRefused: true,
  };
}
