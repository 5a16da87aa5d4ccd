import type { Type } from '@angular/core';
import type { Routes } from '@angular/router';
import { listPages, type Page } from '@breakroom/contract';
import { GAMES } from './games';

const SHARED_PAGES = {
  daily: 'DailyPage',
  scores: 'BoardPage',
  replay: 'ReplayPage',
  admin: 'AdminPage',
} as const;

/** Each route's data is its `Page`. */
export const ROUTES: Routes = [
  ...listPages(GAMES.map(({ id }) => id)).map((page) => ({
    path: page.path,
    pathMatch: 'full' as const,
    data: page,
    loadComponent: () => load(page),
  })),
  { path: '**', redirectTo: '' },
];

async function load({ name, game }: Page): Promise<Type<unknown>> {
  if (name === 'editor') return (await import('@breakroom/brick-breaker/editor')).EditorPage;
  if (name === 'tv') return (await import('@breakroom/scores/tv')).TvPage;
  if (name === 'cup') return (await import('@breakroom/scores/rivalry')).CupPage;
  if (name !== 'lobby' && name !== 'play')
    return (await import('@breakroom/scores/pages'))[SHARED_PAGES[name]];
  return GAMES.find(({ id }) => id === game)?.loadPage() ?? (await import('./lobby/lobby')).Lobby;
}
