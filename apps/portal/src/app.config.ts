import { inject, provideAppInitializer, type ApplicationConfig } from '@angular/core';
import { provideAnimationsAsync } from '@angular/platform-browser/animations/async';
import { provideRouter, withRouterConfig, type Routes } from '@angular/router';
import { Outbox } from '@breakroom/scores/client';
import { GAMES } from './games';

const routes: Routes = [
  {
    path: '',
    pathMatch: 'full',
    loadComponent: () => import('./lobby/lobby').then(({ Lobby }) => Lobby),
  },
  ...GAMES.map(({ id, loadPage }) => ({ path: id, loadComponent: loadPage })),
  { path: '**', redirectTo: '' },
];

export const appConfig: ApplicationConfig = {
  providers: [
    // `lang` and `theme` stay in the address from page to page.
    provideRouter(routes, withRouterConfig({ defaultQueryParamsHandling: 'preserve' })),
    // The engine loads only for a component that declares animations. It must be provided here:
    // in a route's providers it silently animates nothing.
    provideAnimationsAsync(),
    // Scores left waiting by an earlier visit go out from any page.
    provideAppInitializer(() => void inject(Outbox)),
  ],
};
