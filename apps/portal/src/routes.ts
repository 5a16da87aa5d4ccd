import type { Type } from '@angular/core';
import type { Routes } from '@angular/router';
import type * as Pages from '@breakroom/scores/pages';
import { GAMES } from './games';

const page = (name: keyof typeof Pages) => (): Promise<Type<unknown>> =>
  import('@breakroom/scores/pages').then((pages) => pages[name]);

/** The server gives the index page for these paths, and a 404 for any other. */
export const ROUTES: Routes = [
  {
    path: '',
    pathMatch: 'full',
    loadComponent: () => import('./lobby/lobby').then(({ Lobby }) => Lobby),
  },
  ...GAMES.flatMap(({ id: game, loadPage }) => [
    { path: game, loadComponent: loadPage },
    { path: `${game}/daily`, data: { game }, loadComponent: page('DailyPage') },
    { path: `${game}/scores`, data: { game }, loadComponent: page('BoardPage') },
  ]),
  { path: 'replay/:id', loadComponent: page('ReplayPage') },
  { path: 'admin', loadComponent: page('AdminPage') },
  { path: '**', redirectTo: '' },
];
