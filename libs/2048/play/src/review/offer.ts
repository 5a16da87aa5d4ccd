import { inject } from '@angular/core';
import { DAILY_CHALLENGE } from '@breakroom/runs';

/** A review of an open challenge would be a hint for the next try, which has the same seed. */
export function injectIsReviewOffered(): boolean {
  const challenge = inject(DAILY_CHALLENGE, { optional: true });
  return !challenge || challenge.isClosed === true;
}
