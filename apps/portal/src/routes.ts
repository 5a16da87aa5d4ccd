import type { Type } from '@angular/core';
import type { Routes } from '@angular/router';
import { inTime } from '@breakroom/browser';
import { listPages, type Page } from '@breakroom/contract';
import { GAMES } from './games';

type Loader = () => Promise<Type<unknown>>;

const SHARED_PAGES: Record<Exclude<Page['name'], 'play' | 'extra'>, Loader> = {
  lobby: () => import('./lobby/lobby').then((it) => it.Lobby),
  daily: () => import('@breakroom/web/daily/page').then((it) => it.DailyPage),
  scores: () => import('@breakroom/web/boards/page').then((it) => it.BoardPage),
  replay: () => import('@breakroom/web/replay').then((it) => it.ReplayPage),
  race: () => import('@breakroom/web/replay/race').then((it) => it.RacePage),
  cup: () => import('@breakroom/web/cups/page').then((it) => it.CupPage),
  cups: () => import('@breakroom/web/cups/hall').then((it) => it.HallOfFamePage),
  player: () => import('@breakroom/web/profile').then((it) => it.PlayerPage),
  tv: () => import('@breakroom/web/tv').then((it) => it.TvPage),
  admin: () => import('@breakroom/web/admin').then((it) => it.AdminPage),
};

const MODES = GAMES.map(({ id, extraPages = {} }) => ({ id, extraPages: Object.keys(extraPages) }));

/** Each route's data is its `Page`. */
export const ROUTES: Routes = [
  ...listPages(MODES).map((page) => ({
    path: page.path,
    pathMatch: 'full' as const,
    data: page,
    loadComponent: () => inTime(loaderOf(page)()),
  })),
  { path: '**', redirectTo: '' },
];

function loaderOf({ name, game, extra = '' }: Page): Loader {
  const mode = GAMES.find(({ id }) => id === game);
  if (name !== 'play' && name !== 'extra') return SHARED_PAGES[name];
  return (name === 'play' ? mode?.loadPage : mode?.extraPages?.[extra]) ?? SHARED_PAGES.lobby;
}
