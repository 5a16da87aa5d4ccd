import { InjectionToken, type Type } from '@angular/core';
import type { ReplayKit } from './playback/replay-player';

export interface ArcadeGame {
  readonly id: string;
  /** In the current language. */
  readonly title: () => string;
  readonly loadPage: () => Promise<Type<unknown>>;
  readonly loadReplay: () => Promise<ReplayKit>;
}

/** Lets the pages that all games share show any of them, and import none. */
export const ARCADE_GAMES = new InjectionToken<readonly ArcadeGame[]>('ArcadeGames');
