import { InjectionToken } from '@angular/core';

/** The page around a game, which has its own use for the run. */
export interface GameHost {
  /** Gets the `RunSession`, in the game's injection context. */
  follow(session: object): void;
  showResult(): void;
}

/** What that page does for the player's one try. */
export interface TryHost extends GameHost {
  /** No input is taken while the server is being asked how far the try has got. */
  isHeld(): boolean;
  postNow(): void;
  /** Asks first, unless the try is over. Then it opens practice. */
  restart(): Promise<void>;
  leave(): void;
}

type DailyGame = { readonly day: string } & (
  | { readonly kind: 'try'; readonly seed: string; readonly host: TryHost }
  | { readonly kind: 'practice'; readonly seed: string }
  | { readonly kind: 'warm-up'; readonly seed?: undefined }
);

interface Race {
  readonly kind: 'race';
  readonly game: string;
  /** The version that the other run was played in. */
  readonly rules: number;
  readonly seed: string;
  readonly host: GameHost;
  readonly day?: undefined;
}

export type SetGame = DailyGame | Race;

/** A game's page that is given this plays it, apart from the player's own game. */
export const SET_GAME = new InjectionToken<SetGame>('SetGame');
