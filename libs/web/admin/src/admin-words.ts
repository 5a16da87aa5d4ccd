import { computed, inject } from '@angular/core';
import { ARCADE_GAMES } from '@breakroom/runs';
import { Preferences } from '@breakroom/ui';
import { readSite } from '@breakroom/web/site';

export interface AdminWords {
  /** Uses the site's time zone, in which its days begin, and not the browser's. */
  readonly time: (instant: string) => string;
  readonly game: (id: string) => string;
}

export function injectAdminWords(): AdminWords {
  const { language } = inject(Preferences);
  const games = inject(ARCADE_GAMES);
  const { timeZone } = readSite();
  const times = computed(
    () =>
      new Intl.DateTimeFormat(language(), {
        timeZone,
        dateStyle: 'medium',
        timeStyle: 'short',
        hourCycle: 'h23',
      }),
  );
  return {
    time: (instant) => times().format(new Date(instant)),
    game: (id) => games.find((game) => game.id === id)?.title() ?? id,
  };
}
