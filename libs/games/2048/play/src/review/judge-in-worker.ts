import type { Judgement } from '@breakroom/2048/hint';
import { Observable } from 'rxjs';
import type { ReviewRequest } from './review.worker';

/** Each move's judgement as it comes. Unsubscribing ends the worker, and so the search. */
export function judgeInWorker(request: ReviewRequest): Observable<Judgement> {
  return new Observable((subscriber) => {
    const worker = new Worker(new URL('./review.worker', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Judgement>) => {
      subscriber.next(data);
    };
    worker.onerror = (error) => {
      subscriber.error(error);
    };
    worker.postMessage(request);
    return () => {
      worker.terminate();
    };
  });
}
