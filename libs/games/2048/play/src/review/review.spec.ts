import type { Judgement } from '@breakroom/2048/hint';
import { play2048 } from '@breakroom/testing';
import { Subject } from 'rxjs';
import { Review } from './review';

const GOOD: Judgement = { played: 'left', best: 'left', health: 1, cost: 0 };

function startReview() {
  const searches: Subject<Judgement>[] = [];
  const judgeAfter = jest.fn(() => {
    searches.unshift(new Subject());
    return searches[0]!;
  });
  const review = new Review({ ...play2048(1, 3), game: '2048' }, judgeAfter);
  review.start();
  const standing = () => [review.status(), review.judgements().length];
  return { review, judgeAfter, standing, search: () => searches[0]! };
}

beforeEach(() => jest.useFakeTimers());

it('shows progress, and ends the search after the last move', () => {
  const { search, standing } = startReview();
  search().next(GOOD);
  jest.runAllTimers();
  expect(standing()).toEqual(['judging', 1]);

  search().next(GOOD);
  search().next(GOOD);
  jest.runAllTimers();
  expect([...standing(), search().observed]).toEqual(['done', 3, false]);
});

it('keeps what was judged when it is stopped, and goes on from there', () => {
  const { review, search, standing, judgeAfter } = startReview();
  search().next(GOOD);
  review.stop();
  expect([...standing(), search().observed]).toEqual(['stopped', 1, false]);

  review.start();
  expect(judgeAfter).toHaveBeenLastCalledWith(1);
  search().next(GOOD);
  search().next(GOOD);
  jest.runAllTimers();
  expect(standing()).toEqual(['done', 3]);
});

it('is done if it is stopped just after the last move', () => {
  const { review, search, standing } = startReview();
  for (let move = 0; move < 3; move++) search().next(GOOD);
  review.stop();
  expect(standing()).toEqual(['done', 3]);
});

it('keeps what was judged when the search fails', () => {
  const { search, standing } = startReview();
  search().next(GOOD);
  search().error(new Error('No worker.'));
  expect(standing()).toEqual(['failed', 1]);
});
