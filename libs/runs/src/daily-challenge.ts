import { InjectionToken } from '@angular/core';

/** What the page around a game does for the player's one try. */
export interface TryHost {
  /** Posts the run as it is played. Needs an injection context. */
  follow(session: object): void;
  /** No input is taken while the server is being asked how far the try has got. */
  isHeld(): boolean;
  postNow(): void;
  /** Asks first, unless the try is over. Then it opens practice. */
  restart(): Promise<void>;
  leave(): void;
  showResult(): void;
}

export type DailyChallenge = { readonly day: string } & (
  | { readonly kind: 'try'; readonly seed: string; readonly host: TryHost }
  | { readonly kind: 'practice'; readonly seed: string }
  | { readonly kind: 'warm-up'; readonly seed?: undefined }
);

/** A game whose page is given this plays it, apart from its ordinary game. */
export const DAILY_CHALLENGE = new InjectionToken<DailyChallenge>('DailyChallenge');
