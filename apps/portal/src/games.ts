import type { Injector, Provider, Type } from '@angular/core';
import { ARCADE_GAMES, type ArcadeGame } from '@breakroom/runs';
import type { SoundKit } from '@breakroom/sound';
import { isOffered } from '@breakroom/web/site';
import { injectTexts } from './i18n';

/** A mode also needs `ID.title` and `ID.mode` in the texts. */
interface Mode extends Pick<ArcadeGame, 'id' | 'loadPage' | 'loadReplay' | 'loadRace'> {
  /** Pages at `MODE/NAME`, laid out like a game. Each has a `page.NAME` in the texts. */
  readonly extraPages?: Readonly<Record<string, () => Promise<Type<unknown>>>>;
  /** Whether its page holds a game under way that is not a ranked run. */
  readonly hasUnrankedGame?: (injector: Injector) => Promise<boolean>;
}

/** A family also needs `ID.tagline` in the lobby's texts, and a picture in `art/`. */
interface Family {
  readonly id: string;
  /** In the order shown. */
  readonly modes: readonly Mode[];
  /** The mode that the lobby offers to someone with no game under way. */
  readonly featured: string;
  /** The mode whose daily challenge the lobby offers. */
  readonly daily: string;
  readonly loadSounds: () => Promise<SoundKit>;
}

function sizeOf2048<Id extends string>(id: Id): Mode & { id: Id } {
  return {
    id,
    loadPage: () => import('@breakroom/2048/play').then((it) => it.GamePage),
    loadReplay: () => import('@breakroom/2048/replay').then((it) => it.replayKitOf(id)),
    loadRace: () => import('@breakroom/2048/race').then((it) => it.raceKitOf(id)),
  };
}

/** The browser's catalogue. */
const ALL_FAMILIES = [
  {
    id: '2048',
    modes: [sizeOf2048('2048-3x3'), sizeOf2048('2048'), sizeOf2048('2048-5x5')],
    featured: '2048',
    daily: '2048-3x3',
    loadSounds: () => import('@breakroom/2048/sound').then((it) => it.KIT),
  },
  {
    id: 'brick-breaker',
    modes: [
      {
        id: 'brick-rush',
        loadPage: () => import('@breakroom/brick-breaker/rush').then((it) => it.BrickRushPage),
        loadReplay: () => import('@breakroom/brick-breaker/replay').then((it) => it.RUSH_REPLAY),
        loadRace: () => import('@breakroom/brick-breaker/rush-race').then((it) => it.RACE),
        extraPages: {
          editor: () => import('@breakroom/brick-breaker/editor').then((it) => it.EditorPage),
        },
      },
      {
        id: 'brick-breaker',
        loadPage: () => import('@breakroom/brick-breaker/play').then((it) => it.GamePage),
        loadReplay: () => import('@breakroom/brick-breaker/replay').then((it) => it.REPLAY),
        loadRace: () => import('@breakroom/brick-breaker/race').then((it) => it.RACE),
      },
    ],
    featured: 'brick-rush',
    daily: 'brick-rush',
    loadSounds: () => import('@breakroom/brick-breaker/sound').then((it) => it.KIT),
  },
  {
    id: 'finger-wag',
    modes: [
      {
        id: 'finger-wag-journey',
        loadPage: () => import('@breakroom/finger-wag/journey').then((it) => it.JourneyPage),
        loadReplay: () => import('@breakroom/finger-wag/replay').then((it) => it.JOURNEY_REPLAY),
        loadRace: () => import('@breakroom/finger-wag/journey-race').then((it) => it.RACE),
      },
      {
        id: 'finger-wag',
        loadPage: () => import('@breakroom/finger-wag/play').then((it) => it.GamePage),
        loadReplay: () => import('@breakroom/finger-wag/replay').then((it) => it.REPLAY),
        loadRace: () => import('@breakroom/finger-wag/race').then((it) => it.RACE),
        hasUnrankedGame: async (injector) =>
          (await import('@breakroom/finger-wag/progress')).hasUnfinishedBattle(injector),
      },
    ],
    featured: 'finger-wag',
    daily: 'finger-wag-journey',
    loadSounds: () => import('@breakroom/finger-wag/sound').then((it) => it.KIT),
  },
] as const satisfies readonly Family[];

type KnownFamily = (typeof ALL_FAMILIES)[number];
type KnownMode = KnownFamily['modes'][number];
type ExtraPageOf<M> = M extends { extraPages: infer Pages } ? keyof Pages : never;
export type GameId = KnownMode['id'];
export type ExtraPage = ExtraPageOf<KnownMode>;

export interface GameFamily {
  readonly id: KnownFamily['id'];
  readonly modes: readonly GameId[];
  readonly featured: GameId;
  readonly daily: GameId;
}

/** What this site offers. A family's first mode stands in for a featured or daily one that is not. */
export const FAMILIES = ALL_FAMILIES.flatMap((family): GameFamily[] => {
  const modes = family.modes.map(({ id }) => id).filter(isOffered);
  const [first] = modes;
  if (!first) return [];
  const orFirst = (mode: GameId): GameId => (modes.includes(mode) ? mode : first);
  const { id, featured, daily } = family;
  return [{ id, modes, featured: orFirst(featured), daily: orFirst(daily) }];
});

export const GAMES = ALL_FAMILIES.flatMap(({ id: family, modes, loadSounds }) =>
  modes.map((mode: Mode & { id: GameId }) => ({
    ...mode,
    family,
    isDailyChallenge: FAMILIES.some(({ daily }) => daily === mode.id),
    loadSounds,
  })),
).filter(({ id }) => isOffered(id));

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
