import { LocationStrategy } from '@angular/common';
import { inject, provideAppInitializer, type ApplicationConfig } from '@angular/core';
import { provideAnimationsAsync } from '@angular/platform-browser/animations/async';
import { provideRouter } from '@angular/router';
import { Outbox } from '@breakroom/web/posting';
import { provideGames } from './games';
import { ROUTES } from './routes';
import { KeepingLocationStrategy } from './shell/keeping-location-strategy';

export const appConfig: ApplicationConfig = {
  providers: [
    provideRouter(ROUTES),
    provideGames(),
    { provide: LocationStrategy, useClass: KeepingLocationStrategy },
    // The engine loads only for a component that declares animations. It must be provided here:
    // in a route's providers it silently animates nothing.
    provideAnimationsAsync(),
    // Scores left waiting by an earlier visit go out from any page.
    provideAppInitializer(() => void inject(Outbox)),
  ],
};
