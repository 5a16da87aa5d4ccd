import { InjectionToken, type Type } from '@angular/core';
import type { SoundKit } from '@breakroom/sound';
import type { RaceKit, ReplayKit } from './playback/replay-player';

/** One mode of a game. Its words are in the current language. */
export interface ArcadeGame {
  readonly id: string;
  /** The family's id, which its modes share. */
  readonly family?: string;
  readonly title: () => string;
  /** Tells it from its family's other modes, such as "3×3". */
  readonly modeName?: () => string;
  /** Whether the lobby offers its daily challenge. */
  readonly isDailyChallenge?: boolean;
  readonly loadPage: () => Promise<Type<unknown>>;
  readonly loadReplay: () => Promise<ReplayKit>;
  readonly loadRace: () => Promise<RaceKit>;
  readonly loadSounds?: () => Promise<SoundKit>;
}

/** Lets the pages that all games share show any of them, and import none. */
export const ARCADE_GAMES = new InjectionToken<readonly ArcadeGame[]>('ArcadeGames');
