import { ignoreElements, merge, type Observable } from 'rxjs';
import { ignoreSecondTaps } from './double-taps';
import { followFocus, ignoreHeldKeys } from './keys';
import { clickWithSecondFinger } from './second-finger';

/** For the whole page, once: each gesture is one action, and reaches what the player meant. */
export function forgiveSlips(document: Document): Observable<never> {
  return merge(
    ignoreSecondTaps(),
    ignoreHeldKeys(),
    followFocus(document),
    clickWithSecondFinger(document),
  ).pipe(ignoreElements());
}
