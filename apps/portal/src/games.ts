import type { Injector, Provider, Type } from '@angular/core';
import { isOffered } from '@breakroom/scores/client';
import { ARCADE_GAMES, type ArcadeGame } from '@breakroom/runs';
import type { ReplayKit } from '@breakroom/runs/playback';
import type { SoundKit } from '@breakroom/sound';
import { injectTexts } from './i18n';

export interface Family {
  readonly id: string;
  /** In the order shown. Each has a `title` and a `mode` in the texts. */
  readonly modes: readonly string[];
  /** The mode that the lobby offers to someone with no game under way. */
  readonly featured: string;
  /** The mode whose daily challenge the lobby offers. */
  readonly daily: string;
  readonly loadPage: (mode: string) => Promise<Type<unknown>>;
  readonly loadReplay: (mode: string) => Promise<ReplayKit>;
  readonly loadSounds: () => Promise<SoundKit>;
  /** Whether the featured mode's page holds a game under way that is not a ranked run. */
  readonly hasUnrankedGame?: (injector: Injector) => Promise<boolean>;
}

/** The browser's catalogue. A family has a `tagline` in the texts, and a picture in `art/`. */
const ALL_FAMILIES = [
  {
    id: '2048',
    modes: ['2048-3x3', '2048', '2048-5x5'],
    featured: '2048',
    daily: '2048-3x3',
    loadPage: () => import('@breakroom/2048/play').then(({ GamePage }) => GamePage),
    loadReplay: (mode) =>
      import('@breakroom/2048/replay').then(({ replayKitOf }) => replayKitOf(mode)),
    loadSounds: () => import('@breakroom/2048/sound').then(({ KIT }) => KIT),
  },
  {
    id: 'brick-breaker',
    modes: ['brick-rush', 'brick-breaker'],
    featured: 'brick-rush',
    daily: 'brick-rush',
    loadPage: (mode) =>
      mode === 'brick-rush'
        ? import('@breakroom/brick-breaker/rush').then(({ BrickRushPage }) => BrickRushPage)
        : import('@breakroom/brick-breaker/play').then(({ GamePage }) => GamePage),
    loadReplay: (mode) =>
      import('@breakroom/brick-breaker/replay').then(({ REPLAY, RUSH_REPLAY }) =>
        mode === 'brick-rush' ? RUSH_REPLAY : REPLAY,
      ),
    loadSounds: () => import('@breakroom/brick-breaker/sound').then(({ KIT }) => KIT),
  },
  {
    id: 'finger-wag',
    modes: ['finger-wag-journey', 'finger-wag'],
    featured: 'finger-wag',
    daily: 'finger-wag-journey',
    loadPage: (mode) =>
      mode === 'finger-wag-journey'
        ? import('@breakroom/finger-wag/journey').then(({ JourneyPage }) => JourneyPage)
        : import('@breakroom/finger-wag/play').then(({ GamePage }) => GamePage),
    loadReplay: (mode) =>
      import('@breakroom/finger-wag/replay').then(({ REPLAY, JOURNEY_REPLAY }) =>
        mode === 'finger-wag-journey' ? JOURNEY_REPLAY : REPLAY,
      ),
    loadSounds: () => import('@breakroom/finger-wag/sound').then(({ KIT }) => KIT),
    hasUnrankedGame: async (injector) =>
      (await import('@breakroom/finger-wag/progress')).hasUnfinishedBattle(injector),
  },
] as const satisfies readonly Family[];

export type GameId = (typeof ALL_FAMILIES)[number]['modes'][number];

export interface GameFamily extends Family {
  readonly id: (typeof ALL_FAMILIES)[number]['id'];
  readonly modes: readonly GameId[];
  readonly featured: GameId;
  readonly daily: GameId;
}

/** What this site offers. A family's first mode stands in for a featured or daily one that is not. */
export const FAMILIES = ALL_FAMILIES.flatMap((family: GameFamily): GameFamily[] => {
  const modes = family.modes.filter(isOffered);
  const [first] = modes;
  if (!first) return [];
  const orFirst = (mode: GameId): GameId => (modes.includes(mode) ? mode : first);
  return [{ ...family, modes, featured: orFirst(family.featured), daily: orFirst(family.daily) }];
});

export const GAMES = FAMILIES.flatMap((family) => {
  const { loadPage, loadReplay, loadSounds } = family;
  return family.modes.map((id) => ({
    id,
    family: family.id,
    isDailyChallenge: id === family.daily,
    loadPage: () => loadPage(id),
    loadReplay: () => loadReplay(id),
    loadSounds,
  }));
});

export function provideGames(): Provider {
  const useFactory = (): ArcadeGame[] => {
    const t = injectTexts();
    return GAMES.map((game) => ({
      ...game,
      title: () => t(`${game.id}.title`),
      modeName: () => t(`${game.id}.mode`),
    }));
  };
  return { provide: ARCADE_GAMES, useFactory };
}
